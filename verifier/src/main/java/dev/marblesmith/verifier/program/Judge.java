package dev.marblesmith.verifier.program;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.InputException;
import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.ProgressListener;
import dev.marblesmith.engine.TestCase;
import dev.marblesmith.engine.mistake.Mistake;
import dev.marblesmith.verifier.Report;
import dev.marblesmith.verifier.Verdict;
import dev.marblesmith.verifier.internal.explanation.Explainer;
import dev.marblesmith.verifier.internal.judging.JudgeSession;
import dev.marblesmith.verifier.internal.judging.JudgeSettings;
import dev.marblesmith.verifier.internal.process.Limits;
import dev.marblesmith.verifier.internal.process.MachineFault;
import dev.marblesmith.verifier.internal.process.Task;
import dev.marblesmith.verifier.internal.process.Threads;
import dev.marblesmith.verifier.internal.sandbox.Isolation;
import dev.marblesmith.verifier.internal.toolchain.Allowance;
import dev.marblesmith.verifier.internal.toolchain.Build;
import dev.marblesmith.verifier.internal.toolchain.Commands;
import dev.marblesmith.verifier.internal.toolchain.Compilation;
import dev.marblesmith.verifier.internal.toolchain.Rebuilds;
import dev.marblesmith.verifier.internal.toolchain.Toolchain;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Builds one program and judges it. After a failure it looks for a smaller board that fails in the same way, and for
 * the catalogued mistakes that explain the answers.
 *
 * <pre>{@code
 * try (Judge judge = Judge.builder(Problem.P13460, Program.source(Path.of("13460.py"))).build()) {
 *     Report report = judge.judge(cases);
 * }
 * }</pre>
 *
 * <p>Unless it is {@linkplain Builder#sandboxed sandboxed}, <b>the program runs with all the rights of this process</b>.
 * A fault of the machine, such as a full disk or a broken compiler, is never a verdict: it is thrown as an {@link
 * InputException} with the code {@code machine-fault}. Use a judge from one thread at a time. If that thread is
 * interrupted, the program is ended and {@link CancellationException} is thrown.
 */
public final class Judge implements AutoCloseable {
    /** A stress run has no end, so its report cannot keep every pass. */
    private static final int STRESS_CASES_KEPT = 1000;

    private final JudgeSettings settings;
    private final @Nullable Compilation compilation;
    private final Task<Build> building;
    private boolean closed;

    private Judge(Program program, JudgeSettings settings) throws IOException {
        this.settings = settings;
        if (program.isCommand()) {
            Build ready = Commands.ready(program.words(), settings.isolation() != Isolation.NONE);
            compilation = null;
            building = new Task<>(Runnable::run, () -> ready);
        } else {
            Toolchain toolchain = program.toolchain().orElseThrow();
            Compilation source =
                    new Compilation(program.readSources(), toolchain, settings.limits(), settings.isolation());
            compilation = source;
            building = new Task<>(Threads.QUEUED, source::build);
        }
    }

    /** Starts a judge of a program. */
    public static Builder builder(Problem problem, Program program) {
        return new Builder(problem, program);
    }

    /** Why {@link Builder#sandboxed} would fail on this machine, or empty if a sandbox was tried and works. */
    public static Optional<String> whyNoSandbox() {
        return Isolation.whyNoSandbox();
    }

    /** The time limit for each case. */
    public Duration timeLimit() {
        return Duration.ofMillis(settings.limits().millis());
    }

    /** The memory limit for each case. */
    public int memoryLimitMegabytes() {
        return settings.limits().megabytes();
    }

    /**
     * Runs the cases in order. The report holds each result up to the first failure, or all of them under {@link
     * Builder#allCases}. A program that has finished nothing after three timeouts skips the rest, and its report has
     * the reason {@code never-finishes}.
     *
     * @throws IllegalArgumentException if there are no cases
     */
    public Report judge(List<TestCase> cases) {
        if (cases.isEmpty()) {
            throw new IllegalArgumentException("there are no cases to judge on");
        }
        return inSession(cases.size(), session -> {
            session.test(cases.iterator(), Integer.MAX_VALUE, done -> {
                settings.progress().update(done, cases.size());
                return settings.allCases() ? !session.neverFinishes() : !session.hasFailed();
            });
            if (session.neverFinishes() && session.count() < cases.size()) {
                session.skip(cases.size() - (int) session.count());
            }
            // Sets run from small to large, and a diagnosis needs some of each before its budget ends.
            List<TestCase> rest = new ArrayList<>(cases.subList((int) session.countToFailure(), cases.size()));
            Collections.shuffle(rest, new Random(0));
            return session.finish(cases, rest.iterator());
        });
    }

    /**
     * Runs cases until one fails, they end, {@code count} have run or {@code time} has passed. The report counts them
     * all, and holds the first thousand and the failure. Progress is told in cases, or in seconds if {@code count} is
     * {@link Long#MAX_VALUE}.
     *
     * @throws IllegalArgumentException if there are no cases, or the count or the time is not positive
     */
    public Report stress(Iterator<TestCase> cases, long count, Duration time) {
        if (count < 1 || time.isNegative() || time.isZero() || !cases.hasNext()) {
            throw new IllegalArgumentException("a stress run needs cases, and a count and a time above zero");
        }
        return inSession(0, session -> {
            long start = System.nanoTime();
            session.test(cases, STRESS_CASES_KEPT, done -> {
                Duration spent = Duration.ofNanos(System.nanoTime() - start);
                boolean timed = count == Long.MAX_VALUE;
                settings.progress().update(timed ? spent.toSeconds() : done, timed ? time.toSeconds() : count);
                return !session.hasFailed() && done < count && spent.compareTo(time) < 0;
            });
            return session.finish(session.keptCases(), cases);
        });
    }

    private Report inSession(int total, Function<JudgeSession, Report> test) {
        if (closed) {
            throw new IllegalStateException("this judge is closed");
        }
        Report.Builder report = Report.builder(settings.problem()).total(total);
        // The queue may be full of other judges' slow builds.
        building.skipQueue();
        Build build = building.result();
        Rebuilds rebuilds = compilation == null
                ? null
                : new Rebuilds(compilation, Objects.requireNonNull(settings.builtWith()), settings.isolation());
        if (build instanceof Build.Failed failed) {
            try {
                Explainer.wrongLanguage(Objects.requireNonNull(rebuilds)).ifPresent(report::hint);
            } catch (IOException e) {
                throw MachineFault.of(e);
            }
            return report.reject(Verdict.CE, failed.reason(), failed.message())
                    .compilerOutput(failed.output())
                    .build();
        }
        Report result = test.apply(new JudgeSession(settings, (Build.Ready) build, rebuilds, report));
        // The author of a timeout has waited long enough, and a program that is being scored will not come again.
        if (rebuilds != null && !result.isAccepted() && result.verdict() != Verdict.TLE && !settings.allCases()) {
            rebuilds.prepareNextBuild();
        }
        return result;
    }

    /** Stops a build that is under way, and removes all that was built. */
    @Override
    public void close() {
        closed = true;
        building.stop();
        if (compilation != null) {
            compilation.close();
        }
    }

    /** Builds a {@link Judge}. */
    public static final class Builder {
        private final Problem problem;
        private final Program program;
        private @Nullable Duration timeLimit;
        private int megabytes;
        private int jobs = Runtime.getRuntime().availableProcessors();
        private int boardsPerFile;
        private Duration problemTime;
        private int problemMegabytes;
        private boolean allCases;
        private boolean sandboxed;
        private boolean shrink = true;
        private Function<Mistake, List<Board>> smallBoards = mistake -> List.of();
        private ProgressListener progress = ProgressListener.NONE;
        private ProgressListener explaining = ProgressListener.NONE;
        private boolean sanitize;

        private Builder(Problem problem, Program program) {
            this.problem = problem;
            this.program = program;
            problemTime = problem.timeLimit();
            problemMegabytes = problem.memoryLimitMegabytes();
        }

        /**
         * Sets the time limit, from a millisecond to an hour. It holds as given. The default is the problem's, with
         * Baekjoon's allowance for the language.
         */
        public Builder timeLimit(Duration limit) {
            if (limit.compareTo(Duration.ofMillis(1)) < 0 || limit.compareTo(Duration.ofHours(1)) > 0) {
                throw new IllegalArgumentException("the time limit must be from 1 ms to 1 hour");
            }
            timeLimit = limit;
            return this;
        }

        /** Sets the memory limit, from 4 MB to 1 TB. As with the time limit, only the default has an allowance. */
        public Builder memoryLimitMegabytes(int limit) {
            if (limit < 4 || limit > 1 << 20) {
                throw new IllegalArgumentException("the memory limit must be from 4 to 1048576 MB, not " + limit);
            }
            megabytes = limit;
            return this;
        }

        /** Sets the problem's own limits, to which each language's allowance is added. A limit that is set outranks them. */
        public Builder problemLimits(Duration time, int megabytes) {
            problemTime = time;
            problemMegabytes = megabytes;
            return this;
        }

        /**
         * Gives the program a count and then up to so many boards in each run, from 1 to 10,000, and wants the answers
         * in order. The limits are for the whole run. By default a run has one board and no count.
         */
        public Builder boardsPerFile(int boards) {
            if (boards < 1 || boards > 10_000) {
                throw new IllegalArgumentException("the boards in a file must be from 1 to 10000, not " + boards);
            }
            boardsPerFile = boards;
            return this;
        }

        /** Sets how many cases run at once, from 1 to 1024; one for each core by default. */
        public Builder jobs(int jobs) {
            if (jobs < 1 || jobs > 1024) {
                throw new IllegalArgumentException("the number of jobs must be from 1 to 1024, not " + jobs);
            }
            this.jobs = jobs;
            return this;
        }

        /** Sets whether {@link Judge#judge} goes on after a failure; it does not by default. */
        public Builder allCases(boolean allCases) {
            this.allCases = allCases;
            return this;
        }

        /**
         * Sets whether the compiler and the program run in a sandbox, with no network and none of the user's files; they do
         * not by default. A command then sees only the files and folders that its words name, and cannot write to them.
         *
         * @see Judge#whyNoSandbox
         */
        public Builder sandboxed(boolean sandboxed) {
            this.sandboxed = sandboxed;
            return this;
        }

        /** Sets whether the counterexample is shrunk; it is by default. */
        public Builder shrink(boolean shrink) {
            this.shrink = shrink;
            return this;
        }

        /**
         * Sets where small boards that expose a mistake come from, smallest first, such as the generator's {@code
         * Suite.smallBoardsExposing}. They make counterexamples smaller and diagnoses sharper.
         */
        public Builder smallBoards(Function<Mistake, List<Board>> smallBoards) {
            this.smallBoards = smallBoards;
            return this;
        }

        /**
         * Sets whether a C or C++ program that passes is built again with sanitizers and run on the same cases; it is
         * not by default. What they find is a hint, and the verdict stays.
         */
        public Builder sanitize(boolean sanitize) {
            this.sanitize = sanitize;
            return this;
        }

        /** Sets the listener that is told of the runs after the test, which explain a failure or sanitize a pass. */
        public Builder explanationProgress(ProgressListener explaining) {
            this.explaining = explaining;
            return this;
        }

        /** Sets the listener that is told how many cases have run. */
        public Builder progress(ProgressListener progress) {
            this.progress = progress;
            return this;
        }

        /**
         * The judge. The program is built in the background, so cases can be prepared meanwhile. A compile error is a
         * verdict, and comes in the report.
         *
         * @throws InputException if the file cannot be read, or its compiler, the command or the sandbox is missing
         */
        public Judge build() {
            try {
                return new Judge(
                        program,
                        new JudgeSettings(
                                problem,
                                limits(),
                                sandboxed ? Isolation.sandbox() : Isolation.NONE,
                                program.isCommand() ? null : program.toolchain().orElseThrow(),
                                jobs,
                                boardsPerFile,
                                allCases,
                                shrink,
                                smallBoards,
                                progress,
                                sanitize,
                                explaining));
            } catch (IOException e) {
                throw MachineFault.of(e);
            }
        }

        private Limits limits() {
            Allowance allowance = program.toolchain().map(Toolchain::allowance).orElse(Allowance.NONE);
            return new Limits(
                    Objects.requireNonNullElse(timeLimit, allowance.time(problemTime))
                            .toMillis(),
                    megabytes > 0 ? megabytes : allowance.megabytes(problemMegabytes),
                    // A command sets its own heap, so its limit is on the whole process.
                    program.isCommand() ? 0 : allowance.spareMegabytes());
        }
    }
}
