package dev.marblesmith.verifier.internal.process;

import dev.marblesmith.internal.concurrent.Tasks;
import dev.marblesmith.internal.io.ShutdownRegistry;
import dev.marblesmith.internal.io.TempFolder;
import dev.marblesmith.verifier.internal.process.ProcessResult.Ending;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** The one place where programs and compilers are started. */
public final class ProcessRunner {
    private static final int POLL_MILLIS = 20;
    private static final int ERROR_TAIL = 1 << 16;

    private static final String USAGE_FILE = ".usage";

    private ProcessRunner() {}

    /**
     * What stands between the judge and a command.
     *
     * @param outermost words that go before even the measuring tool
     * @param processes how many processes at the start of the command only wait for the next. They pass a signal on as
     *     an exit code
     */
    public record Wrappers(List<String> outermost, int processes) {
        public static final Wrappers NONE = new Wrappers(List.of(), 0);
    }

    /** Runs a command to its end or to a limit, and leaves no process behind. Its totals pass through the folder. */
    public static ProcessResult run(ProcessBuilder command, Wrappers wrappers, TempFolder scratch, Limits limits)
            throws IOException {
        Path usage = scratch.folder.resolve(USAGE_FILE);
        List<String> words = new ArrayList<>(ProcessTree.inNewSession());
        words.addAll(wrappers.outermost());
        words.addAll(GnuTime.around(command.command(), usage));
        return watch(command.command(words), GnuTime.isInstalled(), wrappers.processes(), usage, limits);
    }

    /** As {@link #run}, where one program starts the session and measures the totals, into the file named first. */
    public static ProcessResult runThrough(Path starter, ProcessBuilder command, TempFolder scratch, Limits limits)
            throws IOException {
        Path usage = scratch.folder.resolve(USAGE_FILE);
        command.command().addAll(0, List.of(starter.toString(), usage.toString()));
        return watch(command, true, 0, usage, limits);
    }

    private static ProcessResult watch(
            ProcessBuilder command, boolean measured, int wrappers, Path usageFile, Limits limits) throws IOException {
        try {
            return await(command, measured, wrappers, usageFile, limits);
        } catch (InterruptedException e) {
            throw Tasks.interrupted();
        }
    }

    private static ProcessResult await(
            ProcessBuilder command, boolean measured, int wrappers, Path usageFile, Limits limits)
            throws IOException, InterruptedException {
        UsageMeter meter;
        PipeReader out;
        PipeReader err;
        Process process;
        boolean stopped = false;
        long end;
        try (ProcessTree tree = ProcessTree.start(command)) {
            meter = new UsageMeter();
            process = tree.root;
            process.getOutputStream().close();
            out = new PipeReader(process.getInputStream(), Limits.OUTPUT_BYTES, Limits.OUTPUT_BYTES);
            err = new PipeReader(process.getErrorStream(), Limits.ERROR_BYTES, ERROR_TAIL);
            while (!stopped && !process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                List<LinuxProcess> members = tree.members();
                meter.sample(members);
                meter.sumMemory(tree.withoutWrappers(members, wrappers + (measured ? 1 : 0)));
                // The wall clock is the last resort, for a program that the meter cannot follow.
                stopped = ending(meter, out, err, limits, limits.graceMillis()) != Ending.EXITED
                        || meter.wallMillis() > 20 * limits.millis() + 10_000;
            }
            end = meter.wallMillis();
        }
        ShutdownRegistry.stopIfExiting();
        GnuTime.Usage usage = GnuTime.read(usageFile);
        meter.finish(usage, end);
        String output = out.text();
        String errors = err.text();
        Ending ending = ending(meter, out, err, limits, 0);
        boolean hung = stopped && ending == Ending.EXITED;
        int status = stopped ? -1 : process.exitValue();
        // Both Java and GNU time pass a signal on as 128 plus its number.
        // Only GNU time can tell that from an exit code of the same number; without it, 129 to 159 count as signals.
        boolean signalled = status > 128 && ((usage == null || wrappers > 0) ? status < 160 : usage.status() == 0);
        return new ProcessResult(
                hung ? Ending.OUT_OF_TIME : ending,
                status,
                signalled ? status - 128 : 0,
                output,
                errors,
                hung ? end : meter.millis(),
                meter.cpuMillis(),
                meter.kilobytes());
    }

    private static Ending ending(UsageMeter meter, PipeReader out, PipeReader err, Limits limits, long graceMillis) {
        if (out.isFlooded() || err.isFlooded()) {
            return out.isFlooded() ? Ending.FLOODED_OUT : Ending.FLOODED_ERR;
        }
        if (meter.kilobytes() > limits.kilobytes()) {
            return Ending.OUT_OF_MEMORY;
        }
        return meter.millis() > limits.millis() + graceMillis ? Ending.OUT_OF_TIME : Ending.EXITED;
    }
}
