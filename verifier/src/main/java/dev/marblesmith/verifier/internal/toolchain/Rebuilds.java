package dev.marblesmith.verifier.internal.toolchain;

import dev.marblesmith.engine.InputException;
import dev.marblesmith.internal.text.ShippedFiles;
import dev.marblesmith.verifier.internal.process.Executables;
import dev.marblesmith.verifier.internal.sandbox.Isolation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Other builds of a program, which show where it goes wrong. None of them decides a verdict. */
public final class Rebuilds {
    /** What starts a sample of Python, C or C++ on stderr. Its frames follow, the innermost first, after tabs. */
    public static final String SAMPLE = "@stack";

    /** What starts a sample of Java, which is the JVM's own list of its threads. */
    public static final String THREAD_DUMP = "Full thread dump";

    /** The signal is ignored until the JVM is ready to answer it. */
    private static final String DUMP_THREADS =
            "trap '' QUIT; (while sleep 0.015 && kill -QUIT $$; do :; done) & exec \"$@\" >&2";

    private static final String SANITIZERS =
            " -O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";

    /** Leaks harm no answer, and an abort should show its stack as a bad access does. */
    private static final Map<String, String> SANITIZER_SETTINGS = Map.of(
            "ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0",
            "UBSAN_OPTIONS", "print_stacktrace=1");

    /**
     * Runs the build in {@code $1}, of the sources under {@code $2}, and has gcov list their lines on stderr. The build's
     * folder cannot be written to, so the counts go to the run's own, and the compiler's notes are copied beside them.
     */
    private static final String LIST_LINES = "GCOV_PREFIX=. GCOV_PREFIX_STRIP=99 \"$1\" && cp \"$1\"*.gcno ."
            + " && echo >&2 && gcov -t -r -s \"$2\" .traced*.gcda >&2";

    private final Compilation compilation;
    private final Toolchain toolchain;
    private final Isolation isolation;

    public Rebuilds(Compilation compilation, Toolchain toolchain, Isolation isolation) {
        this.compilation = compilation;
        this.toolchain = toolchain;
        this.isolation = isolation;
    }

    public Toolchain toolchain() {
        return toolchain;
    }

    /** Whether the program is in C or C++. */
    public boolean isNative() {
        return toolchain instanceof CFamilyToolchain;
    }

    /** Empty in another language than C or C++, or if the compiler has no sanitizers. */
    public Optional<Build.Ready> sanitized() throws IOException {
        if (toolchain instanceof CFamilyToolchain family
                && family.buildWith(
                                compilation,
                                SANITIZERS,
                                compilation.folder().root().resolve(".sanitized"))
                        instanceof Build.Ready ready) {
            Map<String, String> environment = new HashMap<>(ready.environment());
            environment.putAll(SANITIZER_SETTINGS);
            return Optional.of(new Build.Ready(
                    ready.command(),
                    environment,
                    ready.readable(),
                    ready.hints(),
                    ready.renames(),
                    ready.namedInputs(),
                    null));
        }
        return Optional.empty();
    }

    /** The same program, writing its stack to stderr every few milliseconds. It is not compiled again, which would be slow. */
    public Optional<Build.Ready> sampled(Build.Ready plain) throws IOException {
        BuildFolder folder = compilation.folder();
        List<String> command = new ArrayList<>(plain.command());
        if (toolchain instanceof PythonToolchain) {
            command.add(command.size() - 1, writeShipped("stack_sampler.py", ".py"));
        } else if (Executables.find("sh").isEmpty()) {
            return Optional.empty();
        } else if (toolchain instanceof JavaToolchain) {
            // Compiled code can be stopped at only a few of its lines.
            command.add(1, "-Xint");
            command.addAll(0, List.of("sh", "-c", DUMP_THREADS, "sh"));
        } else if (isNative()) {
            String library = folder.path(".stack_sampler.so");
            String source =
                    writeShipped("stack_sampler.c", toolchain.extensions().get(0));
            if (!compilation.runTool("-w -shared -fPIC", source, "-o", library).succeeded()) {
                return Optional.empty();
            }
            command.addAll(0, List.of("env", "LD_PRELOAD=" + library));
        } else {
            return Optional.empty();
        }
        return Optional.of(plain.withCommand(command));
    }

    /** The same program, which ends by listing on stderr the lines that ran, as gcov does. Python, C and C++ have one. */
    public Optional<Build.Ready> traced(Build.Ready plain) throws IOException {
        if (toolchain instanceof PythonToolchain) {
            List<String> command = new ArrayList<>(plain.command());
            command.add(command.size() - 1, writeShipped("line_tracer.py", ".py"));
            return Optional.of(plain.withCommand(command));
        }
        Path root = compilation.folder().root();
        Path binary = root.resolve(".traced");
        if (toolchain instanceof CFamilyToolchain family
                && Executables.find("sh").isPresent()
                && Executables.find("gcov").isPresent()
                && family.buildWith(compilation, " -O0 --coverage", binary) instanceof Build.Ready ready) {
            return Optional.of(
                    ready.withCommand(List.of("sh", "-c", LIST_LINES, "sh", binary.toString(), root.toString())));
        }
        return Optional.empty();
    }

    private String writeShipped(String name, String extension) throws IOException {
        String hiddenName = "." + name.substring(0, name.indexOf('.')) + extension;
        return compilation.folder().write(hiddenName, ShippedFiles.text(Rebuilds.class, name));
    }

    /** Keeps what would make the next build of this program quicker, once its author has mended it. */
    public void prepareNextBuild() {
        if (toolchain instanceof CppToolchain cpp) {
            try (Compilation empty = new Compilation(compilation.sources(), cpp, compilation.runLimits(), isolation)) {
                cpp.keptHeader(empty);
            } catch (IOException | InputException notKept) {
                // The verdict stands, and the next build is only slower.
            }
        }
    }

    /** Another language that builds the sources, which their own does not. */
    public Optional<Toolchain> otherLanguage() throws IOException {
        for (Toolchain other : Toolchains.ALL) {
            // The other compilers are slow to start, or take almost any text.
            boolean telling = other instanceof CFamilyToolchain
                    || other instanceof JavaToolchain
                    || other instanceof PythonToolchain;
            if (telling
                    && !other.equals(toolchain)
                    && other.hasEntryPoint(compilation.text())
                    && looksLike(other)
                    && other.findTool().isPresent()) {
                try (Compilation again =
                        new Compilation(compilation.sources(), other, compilation.runLimits(), isolation)) {
                    if (other.build(again) instanceof Build.Ready) {
                        return Optional.of(other);
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** Spares a class's ordinary compile errors a second and third compiler. */
    private boolean looksLike(Toolchain other) {
        String text = compilation.text();
        boolean includes = text.contains("#include");
        return other instanceof CToolchain
                ? includes && !text.contains("using namespace") && !text.contains("std::")
                : other instanceof CppToolchain ? includes : !includes;
    }
}
