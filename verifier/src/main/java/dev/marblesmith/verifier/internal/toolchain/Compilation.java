package dev.marblesmith.verifier.internal.toolchain;

import dev.marblesmith.engine.InputException;
import dev.marblesmith.internal.io.TempFolder;
import dev.marblesmith.internal.text.Quoting;
import dev.marblesmith.verifier.Hint;
import dev.marblesmith.verifier.Message;
import dev.marblesmith.verifier.internal.Phrase;
import dev.marblesmith.verifier.internal.process.Limits;
import dev.marblesmith.verifier.internal.process.MachineFault;
import dev.marblesmith.verifier.internal.process.ProcessResult;
import dev.marblesmith.verifier.internal.sandbox.Isolation;
import dev.marblesmith.verifier.internal.sandbox.Launch;
import dev.marblesmith.verifier.internal.source.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One program's build, in a temporary folder that closing removes. It has the steps that toolchains share. */
public final class Compilation implements AutoCloseable {
    static final Limits LIMITS = new Limits(60_000, 2048, 0);
    private static final int LONGEST_OUTPUT = 8192;
    private static final Pattern ERROR_LINE =
            Pattern.compile("(?m)^.*(?:[eE]rror(?: CS\\d+|\\[E\\d+])?:|undefined reference|\\.go:\\d+:).*$");

    private static final Pattern HEADER = Pattern.compile("(?i)\\.(h|hh|hpp|hxx|inl)$");

    private final Map<String, String> copies = new HashMap<>();
    private final Sources sources;
    private final Toolchain toolchain;
    private final String text;
    private final BuildFolder folder;
    private final Path foundTool;
    private final Isolation isolation;
    private final Set<Path> readable = new LinkedHashSet<>();
    private final Map<String, String> environment = new HashMap<>();
    private final Limits runLimits;
    private final TempFolder temp;
    private final List<Hint> hints = new ArrayList<>();
    private String mainCopy = "";

    /** Finds the compiler, or throws {@link InputException}. */
    public Compilation(Sources sources, Toolchain toolchain, Limits runLimits, Isolation isolation) throws IOException {
        this.isolation = isolation;
        this.sources = sources;
        this.toolchain = toolchain;
        text = sources.text(sources.mainName());
        foundTool = toolchain.findTool().orElseThrow(() -> missing(toolchain).in(sources.origin()));
        this.runLimits = runLimits;
        temp = TempFolder.create();
        folder = new BuildFolder(Launch.buildFolder(temp));
    }

    private static InputException missing(Toolchain toolchain) {
        String needs = toolchain.title() + " needs " + String.join(" or ", toolchain.tools());
        return new InputException("missing-compiler", needs + ", which is not on the PATH", 0, 0);
    }

    String text() {
        return text;
    }

    /** Builds the program. A failure that is not the program's own is thrown as a {@link MachineFault}. */
    public Build build() {
        try {
            Build build = toolchain.build(this);
            if (build instanceof Build.Failed failed) {
                MachineCheck.requireRoomToBuild(failed.output());
                MachineCheck.require(toolchain, isolation, failed.output());
            }
            return build;
        } catch (IOException e) {
            throw MachineFault.of(e);
        }
    }

    Path tool() throws IOException {
        return use(Installation.of(toolchain, foundTool));
    }

    /** Lets the compiler and the program see an installation, and gives its tool. */
    Path use(Installation installation) {
        readable.addAll(installation.parts());
        return installation.tool();
    }

    /** Lets the compiler and the program read a file or folder. */
    void show(Path path) {
        readable.add(path);
    }

    /** Sets a variable for the compiler and the program. */
    void setVariable(String name, String value) {
        environment.put(name, value);
    }

    /** The limits of the program's runs, not of its compiler. */
    Limits runLimits() {
        return runLimits;
    }

    BuildFolder folder() {
        return folder;
    }

    Isolation isolation() {
        return isolation;
    }

    Sources sources() {
        return sources;
    }

    /** The program's other files that are in its language. */
    List<String> otherSources() {
        return sources.otherNames().stream()
                .filter(name -> Toolchains.ofName(name).equals(Optional.of(toolchain)))
                .toList();
    }

    /**
     * Writes all the files, with sources as UTF-8, and gives the path of the main one. That lies beside the files that it
     * lay beside, under a fixed name: a file called queue.py would hide the library's, and not every locale can put
     * Hangul in a command.
     *
     * @param mend what the language changes in a source's text
     */
    String writeSources(String extension, UnaryOperator<String> mend) throws IOException {
        String main = sources.mainName();
        String home = main.substring(0, main.lastIndexOf('/') + 1);
        String plainHome = home.chars().allMatch(c -> c < 128) ? home : "program/";
        List<String> code = otherSources();
        for (String name : sources.otherNames()) {
            String copy = name.startsWith(home) ? plainHome + name.substring(home.length()) : name;
            if (code.contains(name) || HEADER.matcher(name).find()) {
                folder.writeCopy(copy, name, mend.apply(sources.text(name)));
            } else {
                folder.write(copy, sources.bytes(name));
            }
            copies.put(name, folder.path(copy));
        }
        if (!code.isEmpty()) {
            // Another source may import the main one by its name.
            folder.writeCopy(plainHome + main.substring(home.length()), main, mend.apply(text));
        }
        String copy = plainHome + "solution";
        while (copies.containsValue(folder.path(copy + extension))) {
            copy += "_";
        }
        mainCopy = folder.writeCopy(copy + extension, main, mend.apply(text));
        return mainCopy;
    }

    /** What {@link #writeSources} last returned. */
    String mainCopy() {
        return mainCopy;
    }

    /** Where {@link #writeSources} put one of the other files. */
    String copyOf(String name) {
        return Objects.requireNonNull(copies.get(name));
    }

    /** Words in a file, as GCC, javac and java take them. Unlike a command, a file holds Hangul in any locale. */
    String argumentFile(String name, List<String> words) throws IOException {
        StringBuilder lines = new StringBuilder();
        for (String word : words) {
            lines.append('"')
                    .append(word.replace("\\", "\\\\").replace("\"", "\\\""))
                    .append("\"\n");
        }
        return "@" + folder.write(name, lines.toString());
    }

    /** Runs the compiler. The flags are split at spaces, and each further argument is one word. */
    ProcessResult runTool(String flags, Object... arguments) throws IOException {
        List<String> words = new ArrayList<>(List.of(flags.split(" ", -1)));
        Stream.of(arguments).map(Object::toString).forEach(words::add);
        return runTool(words);
    }

    ProcessResult runTool(List<String> arguments) throws IOException {
        List<String> words = new ArrayList<>(arguments);
        words.add(0, tool().toString());
        Launch launch = new Launch(words, Launch.Place.BUILD_FOLDER, environment, List.copyOf(readable), List.of());
        ProcessResult run = isolation.run(launch, temp, LIMITS);
        if (run.signal() == ProcessResult.KILLED) {
            throw MachineFault.of(tool() + " was killed from outside, perhaps because memory ran out");
        }
        return run;
    }

    void hint(String id, Object... arguments) {
        hints.add(new Hint(id, Message.of(Phrase.onProgram("hint-" + id, arguments))));
    }

    Build ready(List<String> command) {
        String texts = text + otherSources().stream().map(sources::text).collect(Collectors.joining());
        List<String> namedInputs = Stream.of(Build.INPUT_FILE, Build.RELATIVE_STDIN)
                .filter(texts::contains)
                .toList();
        show(folder.root());
        return new Build.Ready(
                List.copyOf(command),
                Map.copyOf(environment),
                List.copyOf(readable),
                List.copyOf(hints),
                folder.renames(),
                namedInputs,
                null);
    }

    Build readyBinary(Path binary) {
        if (!Files.isExecutable(binary)) {
            String reason = "programs may not run from this folder; mount it with exec, or set java.io.tmpdir";
            throw new InputException("no-exec", reason, 0, 0).in(String.valueOf(temp.folder.getParent()));
        }
        return ready(List.of(binary.toString()));
    }

    Build failed(ProcessResult run) {
        String output = Build.renamed(Quoting.shorten(run.out(), 2 * LONGEST_OUTPUT), folder.renames());
        Matcher error = ERROR_LINE.matcher(output);
        Phrase phrase;
        if (run.ending() == ProcessResult.Ending.OUT_OF_TIME || run.ending() == ProcessResult.Ending.OUT_OF_MEMORY) {
            phrase = Phrase.onProgram("compile-limit", LIMITS.millis() / 1000, LIMITS.megabytes());
        } else if (error.find()) {
            phrase = Phrase.onProgram(
                    "compile-error-at", Quoting.shorten(error.group().strip(), 200));
        } else {
            phrase = Phrase.onProgram("compile-error");
        }
        return new Build.Failed("compile-error", Message.of(phrase), Quoting.shorten(output, LONGEST_OUTPUT));
    }

    @Override
    public void close() {
        temp.close();
    }
}
