package dev.marblesmith.verifier.program;

import dev.marblesmith.engine.TestCase;
import dev.marblesmith.verifier.Report;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** One test of a program, from its first case to its report. */
final class Hearing {
    private final Judge.Builder settings;
    private final Report.Builder report;
    private final Referee referee;
    private final Schedule schedule;
    private final Evidence evidence;
    private @Nullable TestCase passed;
    private @Nullable Inquiry inquiry;
    private long count;

    Hearing(Judge.Builder settings, Build.Ready program, Limits limits, Report.Builder report) {
        this.settings = settings;
        this.report = report;
        referee = new Referee(settings.problem, program, limits);
        schedule = new Schedule(referee, settings.jobs);
        evidence = new Evidence(settings.problem);
        program.hints().forEach(report::hint);
    }

    boolean hasFailed() {
        return inquiry != null;
    }

    /** How many cases have run. */
    long count() {
        return count;
    }

    /** Runs cases while {@code goOn} accepts their number. Passes beyond {@code kept} cases are only counted. */
    void test(Iterator<TestCase> cases, int kept, LongPredicate goOn) {
        schedule.run(cases, result -> {
            if (count++ < kept || !result.isAccepted()) {
                report.add(result);
            } else {
                report.count(result);
            }
            evidence.offer(result);
            if (result.isAccepted()) {
                passed = result.testCase();
            } else if (inquiry == null) {
                inquiry = new Inquiry(settings.problem, schedule, evidence, result);
            } else {
                inquiry.consider(result);
            }
            return goOn.test(count);
        });
    }

    /** Looks into the first failure, if there was one, with the help of cases that have not run. */
    Report conclude(Iterator<TestCase> further) {
        if (inquiry == null) {
            try {
                if (passed != null && referee.needsInputFile(passed)) {
                    report.hint(Referee.PHRASES.say("hint-input-file", Referee.INPUT_FILE));
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return report.build();
        }
        // The catalogue knows wrong answers, and has nothing to say of a crash or a hang.
        boolean answered = Evidence.isAnswer(inquiry.first);
        if (answered) {
            inquiry.survey(further);
            inquiry.breakTies();
            inquiry.probe(settings.smallBoards);
        }
        if (settings.shrink && !inquiry.shrink()) {
            report.hint(Referee.PHRASES.say("hint-shrink-budget"));
        }
        return report.counterexample(settings.shrink ? inquiry.smallest() : inquiry.first)
                .likelyMistakes(answered ? evidence.diagnosis() : List.of())
                .build();
    }
}
