package dev.marblesmith.verifier.internal.toolchain;

import static java.util.Objects.requireNonNull;

import dev.marblesmith.internal.text.ShippedFiles;
import dev.marblesmith.verifier.internal.process.KernelLimits;
import dev.marblesmith.verifier.internal.process.ProcessResult;
import dev.marblesmith.verifier.internal.source.SourceText;
import dev.marblesmith.verifier.internal.source.Sources;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What C and C++ share: compilers that take GCC's flags. */
abstract class CFamilyToolchain implements Toolchain {
    /** GCC's header of all headers. Compilers that lack it, as Apple's does, find ours after their own folders. */
    private static final String ALL_HEADERS = "bits/stdc++.h";

    /** {@code -g1} changes no code. It keeps the table that turns an address into a line. */
    private static final String FLAGS = "-O2 -g1 -pipe -w -DONLINE_JUDGE -DBOJ";

    private static final Pattern MAIN = Pattern.compile("\\bmain\\s*+\\([^;{}()]*+\\)[^;{}()]*+\\{");
    private static final Pattern INCLUDE = Pattern.compile("(?m)^[ \\t]*+#[ \\t]*+include[ \\t]*+\"([^\"\\n]++)\"");

    private final String languageFlags;
    private final List<String> standards;

    CFamilyToolchain(String languageFlags, List<String> standards) {
        this.languageFlags = languageFlags;
        this.standards = standards;
    }

    @Override
    public boolean hasEntryPoint(String text) {
        return MAIN.matcher(SourceText.code(text)).find();
    }

    boolean hasSlowHeaders() {
        return false;
    }

    /** Flags that make linking and starting quicker where they work. */
    List<String> quickLinkFlags() {
        return List.of();
    }

    @Override
    public Build build(Compilation compilation) throws IOException {
        try (RunStarter starter = new RunStarter(compilation)) {
            return starter.addTo(buildProgram(compilation));
        }
    }

    /** Tries each standard in turn. If all fail, the first one's complaint is shown. */
    private Build buildProgram(Compilation compilation) throws IOException {
        Optional<Path> header = keptHeader(compilation);
        String copy = compilation.writeSources(extensions().get(0), text -> text);
        BuildFolder folder = compilation.folder();
        Path binary = folder.binary();
        folder.write(ALL_HEADERS, ShippedFiles.text(CFamilyToolchain.class, "stdc++.h"));
        List<String> shortcuts = new ArrayList<>(isPlain(compilation) ? quickLinkFlags() : List.of());
        header.ifPresent(kept -> Collections.addAll(shortcuts, "-include", kept.toString()));
        if (!shortcuts.isEmpty()) {
            Collections.addAll(shortcuts, copy, "-o", binary.toString(), "-lm");
            // Whatever goes wrong with a shortcut, it is a plain build that decides.
            if (compilation.runTool(usualFlags(), shortcuts.toArray()).succeeded()) {
                return compilation.readyBinary(binary);
            }
        }
        return link(compilation, copy, "", binary);
    }

    private String usualFlags() {
        return FLAGS + languageFlags + " -std=" + standards.get(0);
    }

    /** Shortcuts serve only a program that is built from one source. A kept header would go before each of several. */
    private static boolean isPlain(Compilation compilation) {
        return compilation.otherSources().isEmpty() && !KernelLimits.isStackCapped(compilation.runLimits());
    }

    Optional<Path> keptHeader(Compilation compilation) {
        return isPlain(compilation) && hasSlowHeaders()
                ? PrecompiledHeaders.find(compilation, usualFlags())
                : Optional.empty();
    }

    /** Builds the program again, into another file and with further flags, each after a space. */
    Build buildWith(Compilation compilation, String moreFlags, Path binary) throws IOException {
        return link(compilation, compilation.mainCopy(), moreFlags, binary);
    }

    private Build link(Compilation compilation, String copy, String moreFlags, Path binary) throws IOException {
        BuildFolder folder = compilation.folder();
        List<String> linked = linkedSources(compilation);
        List<String> extraWords = ownStack(compilation);
        ProcessResult first = null;
        // A leftover draft beside a program that is whole by itself must not fail it.
        for (List<String> others : linked.isEmpty() ? List.of(linked) : List.of(linked, List.<String>of())) {
            List<String> words = new ArrayList<>(headerFolders(compilation));
            words.addAll(extraWords);
            words.add(copy);
            words.addAll(others);
            String files = compilation.argumentFile(".files", words);
            for (String standard : standards) {
                String flags = FLAGS + languageFlags + moreFlags + " -std=" + standard;
                ProcessResult run = compilation.runTool(flags, files, "-idirafter", folder.root(), "-o", binary, "-lm");
                if (!run.succeeded() && run.out().contains("<cstdint>")) {
                    // Until GCC 13, most headers brought this one with them.
                    run = compilation.runTool(
                            flags + " -include cstdint", files, "-idirafter", folder.root(), "-o", binary, "-lm");
                }
                if (run.succeeded()) {
                    if (!standard.equals(standards.get(0))) {
                        compilation.hint("language-standard", standard, standards.get(0));
                    }
                    return compilation.readyBinary(binary);
                }
                first = first == null ? run : first;
                if (run.ending() != ProcessResult.Ending.EXITED) {
                    return compilation.failed(first);
                }
            }
        }
        return compilation.failed(requireNonNull(first));
    }

    /** Where the kernel will not give the stack that is due, main is started on one that the program maps itself. */
    private List<String> ownStack(Compilation compilation) throws IOException {
        int wanted = KernelLimits.wantedStackMegabytes(compilation.runLimits());
        if (!KernelLimits.isStackCapped(compilation.runLimits())) {
            return List.of();
        }
        String text = ShippedFiles.text(CFamilyToolchain.class, "own_stack.c");
        String source = compilation.folder().write(".own_stack" + extensions().get(0), text);
        return List.of("-DMARBLESMITH_STACK_MEGABYTES=" + wanted, "-Wl,--wrap=main", source);
    }

    /** The other sources, but for those that are programs of their own or that a file includes. */
    private List<String> linkedSources(Compilation compilation) {
        Sources sources = compilation.sources();
        Set<String> included = new HashSet<>();
        Stream.concat(Stream.of(sources.mainName()), sources.otherNames().stream())
                .flatMap(name -> INCLUDE.matcher(sources.text(name)).results())
                .forEach(line -> included.add(lastPart(line.group(1))));
        return compilation.otherSources().stream()
                .filter(name -> !included.contains(lastPart(name)) && !hasEntryPoint(sources.text(name)))
                .map(compilation::copyOf)
                .toList();
    }

    /** An IDE finds a project's headers in whichever folder they are. */
    private static List<String> headerFolders(Compilation compilation) {
        return compilation.sources().otherNames().stream()
                .map(compilation::copyOf)
                .map(copy -> copy.substring(0, copy.length() - lastPart(copy).length()))
                .distinct()
                .flatMap(folder -> Stream.of("-idirafter", folder))
                .toList();
    }

    private static String lastPart(String name) {
        return name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
    }
}
