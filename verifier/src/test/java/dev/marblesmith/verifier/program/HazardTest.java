package dev.marblesmith.verifier.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.marblesmith.engine.Symmetry;
import dev.marblesmith.engine.TestCase;
import dev.marblesmith.verifier.CaseResult;
import dev.marblesmith.verifier.Report;
import dev.marblesmith.verifier.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Real processes that misbehave. */
@Timeout(300)
class HazardTest {
    private static final Duration BRIEF = Duration.ofMillis(300);

    private static final TestCase TURNED =
            TestCase.builder(Symmetry.TRANSPOSE.apply(Bench.SMALL.board())).build();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "echo 2                           | AC  | ",
                "printf 2                         | AC  | ",
                "echo 3                           | WA  | wrong-count",
                "true                             | WA  | missing-answer",
                "echo 2; exit 3                   | RE  | exit-code",
                "kill -SEGV $$                    | RE  | signal",
                "kill -KILL $$                    | RE  | killed",
                "yes                              | OLE | output-limit",
                "yes >&2                          | OLE | output-limit",
                "head -c 3000000 /dev/zero >&2; echo 2 | AC | ",
                "cat >/dev/null; read more; echo 2 | AC | ",
                "exec <&-; echo 2                 | AC  | "
            })
    void eachEndingHasItsVerdict(String script, Verdict verdict, String reason) {
        CaseResult result = Bench.result(Bench.judge(Bench.script(script)).timeLimit(Duration.ofSeconds(20)));
        assertThat(result.verdict()).isEqualTo(verdict);
        assertThat(result.reason()).isEqualTo(Optional.ofNullable(reason));
    }

    @Test
    void extraOutputIsAPresentationError() {
        assertThat(Bench.report(Bench.script("echo 2 done")).verdict()).isEqualTo(Verdict.PE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sleep 600",
                "while :; do :; done",
                "exec >&- 2>&-; sleep 600",
                "kill -STOP $$",
                "trap '' TERM; sleep 1; echo 2"
            })
    void sleepingAndSpinningRunOutOfTime(String script) {
        CaseResult result = Bench.result(Bench.judge(Bench.script(script)).timeLimit(BRIEF));
        assertThat(result.verdict()).isEqualTo(Verdict.TLE);
        assertThat(result.timeMillis().orElseThrow()).isGreaterThan(BRIEF.toMillis());
    }

    @Test
    void aCrashShowsTheEndOfStderr() {
        CaseResult result = Bench.result(Bench.judge(Bench.script("seq 100000 >&2; exit 1")));
        assertThat(result.stderr().orElseThrow()).endsWith("99999\n100000\n").hasLineCount(20);
    }

    @Test
    void memoryIsMeasuredAndLimited() throws IOException {
        assumeTrue(Tools.gnuTime().isPresent(), "GNU time is not installed");
        Program hog = Bench.save(folder.resolve("hog.c"), """
                #include <stdio.h>
                volatile char held[48 << 20];
                int main(void) { for (int i = 0; i < sizeof held; i += 4096) held[i] = 1; puts("2"); }
                """);
        CaseResult roomy = Bench.result(Bench.judge(hog));
        assertThat(roomy.verdict()).isEqualTo(Verdict.AC);
        assertThat(roomy.memoryKilobytes().orElseThrow()).isBetween(47L << 10, 60L << 10);
        assertThat(Bench.result(Bench.judge(hog).memoryLimitMegabytes(32)).verdict())
                .isEqualTo(Verdict.MLE);
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "memory is watched through /proc")
    void aProgramThatHoldsTooMuchIsStopped() throws IOException {
        Program hog = Bench.save(folder.resolve("hog.py"), "import time\nheld = b'x' * (80 << 20)\ntime.sleep(600)");
        Judge.Builder judge = Bench.judge(hog).memoryLimitMegabytes(50).timeLimit(Duration.ofMinutes(20));
        assertThat(Bench.result(judge).verdict()).isEqualTo(Verdict.MLE);
    }

    @Test
    void javaRunsOutOfItsHeap() throws IOException {
        Program hog = Bench.save(
                folder.resolve("Main.java"),
                "class Main { public static void main(String[] a) { System.out.println(new long[8 << 20].length); } }");
        assertThat(Bench.result(Bench.judge(hog).memoryLimitMegabytes(32)).verdict())
                .isEqualTo(Verdict.MLE);
    }

    @ParameterizedTest
    @EnabledOnOs(value = OS.LINUX, disabledReason = "orphans are found through /proc")
    @CsvSource({
        "'', echo 2, AC",
        "'', wait, TLE",
        "setsid, echo 2, AC",
        "env -i, echo 2, AC",
        "setsid env -i, wait, TLE"
    })
    void childrenEndWithTheProgram(String disguise, String then, Verdict verdict) throws IOException {
        Path ids = folder.resolve("ids");
        // The child says who it is only once it is in disguise, and it holds the output pipe open.
        String script = "rm -f \"$1.up\"; " + disguise
                + " /bin/sh -c 'echo $$ >>\"$0\"; : >\"$0.up\"; exec /bin/sleep 600' \"$1\" &"
                + " until [ -e \"$1.up\" ]; do sleep 0.01; done; " + then;
        Duration limit = verdict == Verdict.TLE ? Duration.ofSeconds(1) : Duration.ofSeconds(60);
        assertThat(Bench.result(Bench.judge(Bench.script(script, ids)).jobs(1).timeLimit(limit))
                        .verdict())
                .isEqualTo(verdict);
        assertAllEnded(ids);
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "processes are checked through /proc")
    void anInterruptEndsTheProgram() throws Exception {
        Path ids = folder.resolve("ids");
        Judge.Builder judge = Bench.judge(Bench.script("sleep 600 & echo $! >>\"$1\"; wait", ids))
                .jobs(1)
                .timeLimit(Duration.ofMinutes(20));
        FutureTask<Report> task = new FutureTask<>(() -> Bench.report(judge, 3));
        Thread thread = new Thread(task);
        thread.start();
        while (ids.toFile().length() == 0) {
            Thread.sleep(10);
        }
        thread.interrupt();
        assertThatThrownBy(task::get).hasCauseInstanceOf(CancellationException.class);
        assertAllEnded(ids);
    }

    @Test
    void aFailureThatCompanyCausedIsNotCounted() {
        // Runs that overlap trip over each other's lock.
        Program locking =
                Bench.script("mkdir \"$1\" || exit 1; sleep 0.3; rmdir \"$1\"; echo 2", folder.resolve("lock"));
        assertThat(Bench.report(Bench.judge(locking).jobs(3).timeLimit(Duration.ofSeconds(60)), 3))
                .hasToString("AC 3/3");
    }

    @Test
    void companyMayTidyUpBeforeTheSecondTry() {
        try (Judge judge =
                meeting("[ -d \"$1\" ] && { : >\"$1.met\"; exit 1; }").build()) {
            assertThat(judge.judge(List.of(Bench.SMALL, TURNED))).hasToString("AC 2/2");
        }
    }

    @Test
    void aCommandThatIsNoLongerNeededMayTidyUp() {
        try (Judge judge = meeting(": >\"$1.met\"").build()) {
            assertThat(judge.stress(List.of(Bench.SMALL, TURNED).iterator(), 1, Duration.ofDays(1)))
                    .hasToString("AC 1/1");
        }
        assertThat(folder.resolve("lock")).doesNotExist();
    }

    /** On {@link #TURNED} this command holds a lock, and on the other board it takes a step while that is held. */
    private Judge.Builder meeting(String step) {
        String script = """
                read rows columns
                if [ $rows = 5 ]; then
                  mkdir "$1"; until [ -e "$1.met" ]; do sleep 0.01; done; sleep 0.5; rmdir "$1"
                else
                  until [ -d "$1" ] || [ -e "$1.met" ]; do sleep 0.01; done; %s
                fi
                echo 2
                """.formatted(step);
        return Bench.judge(Bench.script(script, folder.resolve("lock"))).jobs(2).timeLimit(Duration.ofSeconds(60));
    }

    @Test
    void aTimeoutInCompanyIsTriedAgainAlone() throws IOException {
        Program slowOnce = Bench.save(folder.resolve("once.py"), """
                import os, time
                if not os.path.exists(r'%1$s'):
                    os.mkdir(r'%1$s')
                    time.sleep(600)
                print(2)
                """.formatted(folder.resolve("ran")));
        assertThat(Bench.report(Bench.judge(slowOnce).jobs(2).timeLimit(Duration.ofSeconds(1)), 1))
                .hasToString("AC 1/1");
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "elsewhere time is the wall clock")
    void waitingForACoreIsNotCharged() throws IOException {
        Program busy = Bench.save(folder.resolve("busy.c"), """
                #include <stdio.h>
                #include <time.h>
                int main(void) { while (clock() < CLOCKS_PER_SEC / 10) {} puts("2"); }
                """);
        int crowd = Math.min(64, 10 * Runtime.getRuntime().availableProcessors());
        assumeTrue(Tools.gnuTime().isPresent(), "GNU time is not installed");
        assertThat(Bench.report(Bench.judge(busy).jobs(crowd), crowd).cases())
                .hasSize(crowd)
                .allSatisfy(
                        result -> assertThat(result.timeMillis().orElseThrow()).isBetween(80L, 500L));
    }

    private static void assertAllEnded(Path ids) throws IOException {
        assertThat(Files.readAllLines(ids)).isNotEmpty().allMatch(id -> {
            Proc process = Proc.of(id);
            return process == null || process.isZombie();
        });
    }
}
