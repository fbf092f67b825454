package dev.marblesmith.verifier.internal.toolchain;

import dev.marblesmith.engine.InputException;
import dev.marblesmith.verifier.internal.process.Executables;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes a user's command ready to run. */
public final class Commands {
    private Commands() {}

    /** In a sandbox a command sees its interpreter, and the files and folders that its words name. */
    public static Build.Ready ready(List<String> command, boolean sandboxed) throws IOException {
        String name = command.get(0);
        Path tool = Executables.find(name).orElseThrow(() -> notRunnable(name));
        List<Path> readable = new ArrayList<>();
        Optional<Toolchain> language = Toolchains.ofLauncher(name);
        if (sandboxed && language.isPresent()) {
            Installation installation = Installation.of(language.get(), tool);
            tool = installation.tool();
            readable.addAll(installation.parts());
        } else if (sandboxed) {
            tool = tool.normalize();
            readable.add(tool);
        }
        for (String word : sandboxed ? command.subList(1, command.size()) : List.<String>of()) {
            File file = new File(word);
            Path path = file.exists() ? file.toPath().toAbsolutePath().normalize() : null;
            // A lone slash is more likely an operator than a wish to show the whole machine.
            if (path != null && path.getParent() != null) {
                readable.add(path);
            }
        }
        List<String> words = new ArrayList<>(command);
        words.set(0, tool.toString());
        return new Build.Ready(words, Map.of(), readable, List.of(), Map.of(), List.of(), null);
    }

    private static InputException notRunnable(String name) {
        File file = new File(name);
        String cause;
        if (!file.isFile()) {
            cause = name.contains("/") ? "there is no such file" : "it is not on the PATH";
        } else {
            cause = file.canExecute() ? "it is not on the PATH; write ./" + name : "it is not executable";
        }
        return new InputException("missing-command", "cannot run: " + cause, 0, 0).in(name);
    }
}
