package dev.marblesmith.verifier.program;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The languages that are built from source, with what Baekjoon adds to the limits for each. */
enum Language {
    C("C", "c", "gcc clang cc"),
    CPP("C++", "cpp cc cxx c++", "g++ clang++ c++"),
    JAVA("Java", "java", "javac"),
    PYTHON("Python", "py py3", "python3 python pypy3");

    final String title;
    private final String extensions;
    private final String tools;

    Language(String title, String extensions, String tools) {
        this.title = title;
        this.extensions = extensions;
        this.tools = tools;
    }

    static @Nullable Language of(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        for (Language language : values()) {
            if (language.extensions().stream().anyMatch(extension -> name.endsWith("." + extension))) {
                return language;
            }
        }
        return null;
    }

    /** The language whose interpreter this is. */
    static @Nullable Language runBy(String executable) {
        String name = new File(executable).getName().replaceFirst("[\\d.]*(\\.exe)?$", "");
        return switch (name) {
            case "java" -> JAVA;
            case "python", "pypy" -> PYTHON;
            default -> null;
        };
    }

    List<String> extensions() {
        return List.of(extensions.split(" ", -1));
    }

    /** The compilers that will do, best first. */
    List<String> tools() {
        return List.of(tools.split(" ", -1));
    }

    Duration allow(Duration time) {
        return switch (this) {
            case C, CPP -> time;
            case JAVA -> time.multipliedBy(2).plusSeconds(1);
            case PYTHON -> time.multipliedBy(3).plusSeconds(2);
        };
    }

    int allow(int megabytes) {
        return switch (this) {
            case C, CPP -> megabytes;
            case JAVA -> megabytes * 2 + 16;
            case PYTHON -> megabytes * 2 + 32;
        };
    }
}
