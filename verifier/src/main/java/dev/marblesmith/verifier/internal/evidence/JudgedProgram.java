package dev.marblesmith.verifier.internal.evidence;

import dev.marblesmith.engine.Board;
import dev.marblesmith.verifier.internal.diagnosis.RunBudget;
import dev.marblesmith.verifier.internal.process.Limits;
import dev.marblesmith.verifier.internal.process.MachineFault;
import dev.marblesmith.verifier.internal.process.ProcessResult;
import dev.marblesmith.verifier.internal.toolchain.Build;
import java.io.IOException;
import java.util.List;

/**
 * A built program, and the way to run it or a changed build of it.
 *
 * @param jobs how many runs may be under way at once
 */
public record JudgedProgram(Build.Ready build, Limits limits, int jobs, Launcher launcher) {
    private static final Board UNREAD = Board.parse("#####/#ROB#/#####");
    private static final Limits TOOL_LIMITS = new Limits(5000, 512, 0);

    /** Runs that share a folder could spoil each other's files. */
    public JudgedProgram {
        jobs = build.sharesFolder() ? 1 : jobs;
    }

    /** Runs a build on one board, in the same isolation as the test did. */
    public interface Launcher {
        ProcessResult run(Build.Ready build, Board board, Limits limits) throws IOException;
    }

    /** The same program, whose runs go one after another and are paid for from a budget. */
    public JudgedProgram payingFrom(RunBudget budget) {
        return new JudgedProgram(build, limits, 1, (changed, board, others) -> {
            ProcessResult run = launcher.run(
                    changed,
                    board,
                    new Limits(
                            Math.min(others.millis(), budget.millisLeft()),
                            others.megabytes(),
                            others.spareMegabytes()));
            budget.spend(run.millis());
            budget.awaitRuns();
            return run;
        });
    }

    /** The time limit of a run that should take at most so long. A command is never cut short, since it may have files to remove. */
    public long allowed(long millis) {
        return build.sharesFolder() ? limits.millis() : Math.min(millis, limits.millis());
    }

    /** Runs a build for at most so long, as far as that is {@link #allowed}. */
    public ProcessResult run(Build.Ready changed, Board board, long millis) {
        return run(changed, board, new Limits(allowed(millis), limits.megabytes(), limits.spareMegabytes()));
    }

    /** Runs a tool that can see the program's files. It is as confined as the program, whose bytes it reads. */
    public ProcessResult runTool(List<String> command) {
        return run(build.withCommand(command), UNREAD, TOOL_LIMITS);
    }

    public ProcessResult run(Build.Ready changed, Board board, Limits others) {
        try {
            return launcher.run(changed, board, others);
        } catch (IOException e) {
            throw MachineFault.of(e);
        }
    }
}
