package dev.marblesmith.cli;

import dev.marblesmith.formats.Input;
import dev.marblesmith.formats.TestSetReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The files that a command was given, with {@code -} or none at all standing for stdin. */
final class Inputs implements AutoCloseable {
    final List<Input> all = new ArrayList<>();
    private final Console console;

    Inputs(Console console, List<Path> files) {
        this.console = console;
        boolean usesStdin = false;
        for (Path file : files.isEmpty() ? List.of(Path.of("-")) : files) {
            if (!file.toString().equals("-")) {
                all.add(Input.of(file));
            } else if (usesStdin) {
                throw Failure.usage("only one input can come from stdin; name a file for the other");
            } else {
                usesStdin = true;
                all.add(Input.of("stdin", console.in));
            }
        }
        if (usesStdin && console.isTerminal(0)) {
            console.note("reading from the terminal; paste, then press Ctrl-D");
        }
    }

    /** All inputs as one set, with the reader's notes on stderr. */
    TestSetReader read() {
        return TestSetReader.open(all, console::note);
    }

    @Override
    public void close() {
        for (Input input : all) {
            input.close();
        }
    }
}
