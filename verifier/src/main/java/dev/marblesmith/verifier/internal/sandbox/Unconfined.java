package dev.marblesmith.verifier.internal.sandbox;

import dev.marblesmith.internal.io.TempFolder;
import dev.marblesmith.verifier.internal.process.KernelLimits;
import dev.marblesmith.verifier.internal.process.Limits;
import dev.marblesmith.verifier.internal.process.ProcessResult;
import dev.marblesmith.verifier.internal.process.ProcessRunner;
import dev.marblesmith.verifier.internal.process.ProcessRunner.Wrappers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Runs a command with the user's rights and environment. */
final class Unconfined implements Isolation {
    /** Settings that would change what a source's runtime accepts or prints. A user's own command keeps them. */
    private static final List<String> PERSONAL = List.of(
            "JAVA_TOOL_OPTIONS",
            "_JAVA_OPTIONS",
            "JDK_JAVA_OPTIONS",
            "JDK_JAVAC_OPTIONS",
            "JAVA_OPTS",
            "NODE_OPTIONS",
            "FORCE_COLOR",
            "PYTHONOPTIMIZE",
            "PYTHONWARNINGS",
            "PYTHONINSPECT",
            "PYTHONIOENCODING",
            "PYTHONSAFEPATH",
            "GOFLAGS",
            "GOOS",
            "GOARCH",
            "MONO_OPTIONS",
            "LANG",
            "LANGUAGE");

    private static final List<String> UNWANTED = System.getenv().keySet().stream()
            .filter(name -> PERSONAL.contains(name) || name.startsWith("LC_"))
            .toList();

    @Override
    public ProcessResult run(Launch launch, TempFolder scratch, Limits limits) throws IOException {
        Path starter = launch.starter();
        List<String> words = new ArrayList<>(starter == null ? KernelLimits.words(limits) : KernelLimits.flags(limits));
        words.addAll(launch.command());
        ProcessBuilder command = new ProcessBuilder(words);
        Map<String, String> environment = command.environment();
        if (launch.place() != Launch.Place.CURRENT_FOLDER) {
            boolean builds = launch.place() == Launch.Place.BUILD_FOLDER;
            command.directory((builds ? Launch.buildFolder(scratch) : scratch.folder).toFile());
            UNWANTED.forEach(environment::remove);
            environment.putAll(Launch.LOCALE);
        }
        environment.put("TMPDIR", scratch.folder.toString());
        // A command in the user's own folder must leave no __pycache__ there.
        environment.put("PYTHONDONTWRITEBYTECODE", "1");
        environment.putAll(launch.environment());
        launch.redirect(command, scratch);
        return starter == null
                ? ProcessRunner.run(command, Wrappers.NONE, scratch, limits)
                : ProcessRunner.runThrough(starter, command, scratch, limits);
    }
}
