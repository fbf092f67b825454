package dev.marblesmith.cli.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.marblesmith.cli.Main;
import dev.marblesmith.cli.console.Console;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Runs the short commands once with their output dropped, so that the launcher can archive the classes they load. */
public final class ClassArchiveWarmup {
    private static final String BOARD = "4 5\n#####\n#O#B#\n#.R.#\n#####\n";

    private static final String PRINTS_TWO = "extern \"C\" int puts(const char*); int main() { puts(\"2\"); }";

    private ClassArchiveWarmup() {}

    /** The argument is a folder for scratch files. */
    public static void main(String[] arguments) throws IOException {
        Main.prepare();
        Path file = Files.createTempFile(Path.of(arguments[0]), "board", ".txt");
        Path page = Path.of(file + ".html");
        Path source = Path.of(file + ".cpp");
        try {
            String name = Files.writeString(file, BOARD).toString();
            String set = run("", "solve", name, "--format", "json");
            run(set, "verify", "--answer", "2 LD", "--format", "json");
            run("2 LU", "verify", name, "--problem", "15644");
            run("2 LD", "verify", name, "--report", page.toString());
            run(BOARD, "solve", "--problem", "13460");
            run("", "validate", name);
            run("", "generate", "--depth", "2");
            run("", "judge", "--cmd", "echo 2", "--problem", "13460", "--tests", name);
            // This one loads the default suite, and stops at its first case.
            run("", "judge", "--cmd", "false", "--problem", "13460", "--no-shrink");
            // Where there is no compiler, this one fails, and the archive only lacks a few classes.
            run("", "judge", Files.writeString(source, PRINTS_TWO).toString(), "--problem", "13460", "--tests", name);
            run("", "solve", "--help");
        } finally {
            Files.delete(file);
            Files.deleteIfExists(page);
            Files.deleteIfExists(source);
        }
    }

    private static String run(String stdin, String... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Main.run(
                List.of(arguments),
                new Console(
                        new ByteArrayInputStream(stdin.getBytes(UTF_8)),
                        out,
                        OutputStream.nullOutputStream(),
                        stream -> false,
                        System.getenv()));
        return out.toString(UTF_8);
    }
}
