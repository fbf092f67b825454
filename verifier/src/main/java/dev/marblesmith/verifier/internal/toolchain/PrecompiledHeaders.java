package dev.marblesmith.verifier.internal.toolchain;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.marblesmith.internal.io.TempFolder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Keeps the standard headers that C++ programs start with, compiled, in the user's cache folder. Reading them is most of
 * a build's time.
 *
 * <p>An entry holds exactly the lines that a program starts with, so it declares nothing that the program would not have
 * seen. Compiling one takes longer than a whole build, so it is done only when this process asks for the same lines a
 * second time: in a class, or after a failure, which the author will mend and build again. None of the program's files
 * is in the build folder then.
 */
final class PrecompiledHeaders {
    private static final Pattern LEADING_INCLUDE = Pattern.compile(
            "\\G(?:\\s++|//[^\\n\\\\]*+\\n|/\\*.*?\\*/)*+#[ \\t]*+include[ \\t]*+(<(?:[a-z_]{1,30}+(?:\\.h)?+|bits/stdc\\+\\+\\.h)>)",
            Pattern.DOTALL);
    private static final String HEADER = "leading.h";
    private static final String COMPILED = HEADER + ".gch";

    /** One may take 100 MB. */
    private static final int MOST_KEPT = 4;

    private static final Duration UNUSED_LIFE = Duration.ofDays(1);

    private static final Set<Path> ASKED_FOR = ConcurrentHashMap.newKeySet();

    private PrecompiledHeaders() {}

    /** The includes that come before anything else in a source, one to a line. */
    static String leadingIncludes(String text) {
        StringBuilder lines = new StringBuilder();
        for (Matcher include = LEADING_INCLUDE.matcher(text); include.find(); ) {
            lines.append("#include ").append(include.group(1)).append('\n');
        }
        return lines.toString();
    }

    /** The header to include first under these flags, if a compiled one is kept or is worth making now. */
    static Optional<Path> find(Compilation compilation, String flags) {
        String lines = leadingIncludes(compilation.text());
        Path cache = cacheFolder();
        if (lines.isEmpty() || !cache.isAbsolute()) {
            return Optional.empty();
        }
        try {
            Path compiler = compilation.tool().toRealPath();
            String key = "// " + compiler + " "
                    + Files.getLastModifiedTime(compiler).toMillis() + " " + flags + "\n" + lines;
            Path entry = cache.resolve(Integer.toHexString(key.hashCode()));
            Path header = entry.resolve(HEADER);
            boolean kept = Files.exists(entry.resolve(COMPILED))
                    || (!ASKED_FOR.add(entry) && compile(compilation, flags, key, entry));
            if (!kept || !Files.readString(header).equals(key)) {
                return Optional.empty();
            }
            Files.setLastModifiedTime(entry, FileTime.from(Instant.now()));
            compilation.show(entry);
            return Optional.of(header);
        } catch (IOException noCache) {
            // A home folder that is full or read-only only makes the build slower.
            return Optional.empty();
        }
    }

    private static Path cacheFolder() {
        String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
        String top = System.getenv().getOrDefault("XDG_CACHE_HOME", home + "/.cache");
        return new File(top, "marblesmith/headers").toPath();
    }

    /** One at a time, so that a class that starts alike compiles its header once. */
    private static synchronized boolean compile(Compilation compilation, String flags, String text, Path entry)
            throws IOException {
        if (Files.exists(entry.resolve(COMPILED))) {
            return true;
        }
        if (!makeRoom(entry)) {
            return false;
        }
        Path header = Path.of(compilation.folder().write(HEADER, text.getBytes(UTF_8)));
        Path made = header.resolveSibling(COMPILED);
        Path part = Files.createTempFile(Files.createDirectories(entry), "part", null);
        try {
            if (!compilation
                    .runTool(flags + " -x c++-header", header, "-o", made)
                    .succeeded()) {
                return false;
            }
            Files.move(made, part, StandardCopyOption.REPLACE_EXISTING);
            // Under root, a sandboxed compiler is another user, who must be able to read this and not to change it.
            part.toFile().setWritable(false, false);
            Files.writeString(entry.resolve(HEADER), text);
            Files.move(part, entry.resolve(COMPILED), StandardCopyOption.ATOMIC_MOVE);
            return true;
        } finally {
            for (Path file : new Path[] {header, made, part}) {
                Files.deleteIfExists(file);
            }
        }
    }

    private static boolean makeRoom(Path wanted) {
        File[] entries = Objects.requireNonNullElse(cacheFolder().toFile().listFiles(), new File[0]);
        long oldest = Instant.now().minus(UNUSED_LIFE).toEpochMilli();
        Stream.of(entries)
                .filter(entry ->
                        entry.lastModified() < oldest && !entry.toPath().equals(wanted))
                .forEach(TempFolder::deleteTree);
        return Stream.of(entries)
                        .filter(entry -> new File(entry, COMPILED).exists())
                        .count()
                < MOST_KEPT;
    }
}
