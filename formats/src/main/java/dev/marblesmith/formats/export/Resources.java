package dev.marblesmith.formats.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.marblesmith.engine.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The source files and texts that packages are made from. */
final class Resources {
    private static final Pattern PROBLEM = Pattern.compile("(PROBLEM(\\[\\])? = )\"15644\"");
    private static final Pattern PROTOCOL = Pattern.compile("(PROTOCOL = )\"testlib\"");

    private Resources() {}

    static String text(String name) {
        try (InputStream in = requireNonNull(Resources.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A checker or the validator. The validator is the same for every problem. */
    static String program(String name, Problem problem, Protocol protocol) {
        String source = set(text(name), PROTOCOL, protocol.id());
        return name.startsWith("validator") ? source : set(source, PROBLEM, problem.id());
    }

    static String solution(String name, Problem problem) {
        return set(text("solutions/" + name), PROBLEM, problem.id());
    }

    private static String set(String source, Pattern constant, String value) {
        Matcher found = constant.matcher(source);
        if (!found.find()) {
            throw new IllegalStateException("a shipped program has lost its constant " + constant);
        }
        return found.replaceFirst("$1\"" + value + "\"");
    }
}
