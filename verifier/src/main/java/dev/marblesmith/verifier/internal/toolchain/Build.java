package dev.marblesmith.verifier.internal.toolchain;

import dev.marblesmith.verifier.Hint;
import dev.marblesmith.verifier.Message;
import dev.marblesmith.verifier.internal.Phrase;
import dev.marblesmith.verifier.internal.sandbox.Launch;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What came of building a program. */
public sealed interface Build {
    /** Programs that were tried out on a file often still read it, so the board is there as well as on stdin. */
    String INPUT_FILE = "input.txt";

    /** Programs on Baekjoon start in the root folder, so some reach their input by this relative name. */
    String RELATIVE_STDIN = "dev/stdin";

    /**
     * A program that can be run.
     *
     * @param readable what it needs of this machine's files: its build folder and its runtime
     * @param hints what was put up with that Baekjoon would refuse
     * @param renames from the paths of the copies that were built to the author's names; empty for a command
     * @param namedInputs which of {@link #INPUT_FILE} and {@link #RELATIVE_STDIN} its source names
     * @param starter a {@link RunStarter} that was built beside it
     */
    record Ready(
            List<String> command,
            Map<String, String> environment,
            List<Path> readable,
            List<Hint> hints,
            Map<String, String> renames,
            List<String> namedInputs,
            @Nullable Path starter)
            implements Build {
        public Ready withCommand(List<String> other) {
            return new Ready(List.copyOf(other), environment, readable, hints, renames, namedInputs, starter);
        }

        /** Started by a shell script, which has the program's command as {@code "$@"} and this name as {@code $0}. */
        public Ready throughShell(String script, String name) {
            return withCommand(Stream.concat(Stream.of("sh", "-c", script, name), command.stream())
                    .toList());
        }

        Ready withStarter(Path built) {
            return new Ready(command, environment, readable, hints, renames, namedInputs, built);
        }

        /** One run, which finds these files of its scratch folder where it starts. */
        public Launch launch(List<String> inputs) {
            Launch.Place place = sharesFolder() ? Launch.Place.CURRENT_FOLDER : Launch.Place.OWN_FOLDER;
            return new Launch(command, place, environment, readable, inputs, starter);
        }

        /** A command runs in the user's folder, where its runs could get in each other's way. */
        public boolean sharesFolder() {
            return renames.isEmpty();
        }
    }

    /** A compile error. */
    record Failed(String reason, Message message, String output) implements Build {
        static Failed noMain() {
            return new Failed("no-main", Message.of(Phrase.onProgram("no-main")), "");
        }
    }

    /** A message with the author's names in place of the copies' paths. */
    static String renamed(String message, Map<String, String> renames) {
        String text = message;
        for (Map.Entry<String, String> rename : renames.entrySet()) {
            text = text.replace(rename.getKey(), rename.getValue());
        }
        return text;
    }
}
