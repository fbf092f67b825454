package dev.marblesmith.verifier.internal.sandbox;

import dev.marblesmith.internal.io.TempFolder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A command, and all that it needs from this machine.
 *
 * @param environment the variables that it must have
 * @param readable the files and folders that it must see, beside the system's
 * @param inputs files of its scratch folder that it finds where it starts. The first, if there is one, is its stdin
 * @param starter a program that does the work of setsid, prlimit and GNU time, for a run outside the sandbox
 */
public record Launch(
        List<String> command,
        Place place,
        Map<String, String> environment,
        List<Path> readable,
        List<String> inputs,
        @Nullable Path starter) {
    /** UTF-8 text, and otherwise the C locale. Under LC_ALL, each tool around a run would load a dozen more files. */
    static final Map<String, String> LOCALE = Map.of("LC_CTYPE", "C.UTF-8");

    public Launch(
            List<String> command,
            Place place,
            Map<String, String> environment,
            List<Path> readable,
            List<String> inputs) {
        this(command, place, environment, readable, inputs, null);
    }

    /** The part of a compiler's scratch folder that it may write. The judge's own files lie beside it. */
    public static Path buildFolder(TempFolder scratch) {
        return scratch.folder.resolve("build");
    }

    /** A compiler's two streams are one, of which the start is kept: the first error is the one that matters. */
    ProcessBuilder redirect(ProcessBuilder process, TempFolder scratch) {
        if (!inputs.isEmpty()) {
            // From a file, input that is never read blocks nobody, and reading past it meets the end at once.
            process.redirectInput(scratch.folder.resolve(inputs.get(0)).toFile());
        }
        return process.redirectErrorStream(place == Place.BUILD_FOLDER);
    }

    /** Where a command starts. */
    public enum Place {
        /** A compiler starts in the {@link #buildFolder}, and what it writes there is kept. */
        BUILD_FOLDER,
        /** A built program starts in a folder that nothing but this run sees. */
        OWN_FOLDER,
        /** A user's command starts in the current folder. */
        CURRENT_FOLDER
    }
}
