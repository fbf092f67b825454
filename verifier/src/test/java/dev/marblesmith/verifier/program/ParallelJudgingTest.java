package dev.marblesmith.verifier.program;

import static org.assertj.core.api.Assertions.assertThat;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.Symmetry;
import dev.marblesmith.engine.TestCase;
import dev.marblesmith.internal.io.ShutdownRegistry;
import dev.marblesmith.verifier.CaseResult;
import dev.marblesmith.verifier.Report;
import dev.marblesmith.verifier.internal.process.Threads;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs beside runs, and judges beside judges. A test that waits for something that never happens ends by its timeout. */
@Timeout(120)
class ParallelJudgingTest {
    private static final TestCase TURNED = TestCase.builder(Symmetry.TRANSPOSE.apply(TestPrograms.SMALL.board()))
            .build();

    private static final TestCase ONE_ROW =
            TestCase.builder(Board.parse("######/#OR#B#/######")).build();

    @TempDir
    Path folder;

    @Test
    void aFailureThatAnotherRunCausedIsNotCounted() {
        // Runs that overlap trip over each other's lock.
        Program locking =
                TestPrograms.script("mkdir \"$1\" || exit 1; sleep 0.3; rmdir \"$1\"; echo 2", folder.resolve("lock"));
        assertThat(TestPrograms.report(TestPrograms.judge(locking).jobs(3).timeLimit(Duration.ofSeconds(60)), 3))
                .hasToString("AC 3/3");
    }

    @Test
    void otherRunsMayTidyUpBeforeTheSecondTry() {
        try (Judge judge =
                overlapping("[ -d \"$1\" ] && { : >\"$1.met\"; exit 1; }").build()) {
            assertThat(judge.judge(List.of(TestPrograms.SMALL, TURNED))).hasToString("AC 2/2");
        }
    }

    @Test
    void aCommandThatIsNoLongerNeededMayTidyUp() {
        try (Judge judge = overlapping(": >\"$1.met\"").build()) {
            assertThat(judge.stress(List.of(TestPrograms.SMALL, TURNED).iterator(), 1, Duration.ofDays(1)))
                    .hasToString("AC 1/1");
        }
        assertThat(folder.resolve("lock")).doesNotExist();
    }

    /** On {@link #TURNED} this command holds a lock, and on the other board it takes a step while that is held. */
    private Judge.Builder overlapping(String step) {
        String script = """
                read rows columns
                if [ $rows = 5 ]; then
                  mkdir "$1"; until [ -e "$1.met" ]; do sleep 0.01; done; sleep 0.5; rmdir "$1"
                else
                  until [ -d "$1" ] || [ -e "$1.met" ]; do sleep 0.01; done; %s
                fi
                echo 2
                """.formatted(step);
        return TestPrograms.judge(TestPrograms.script(script, folder.resolve("lock")))
                .jobs(2)
                .timeLimit(Duration.ofSeconds(60));
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "the program uses flock")
    void timeoutsBesideOtherRunsAreRerunAlone() throws IOException {
        // Each later board's first try hangs with a shared lock. Its second crashes unless it can have the lock to
        // itself.
        // The first board is slow, so that those tries reach their limit without being overdue.
        Program slowOnce = TestPrograms.save(folder.resolve("once.py"), """
                import fcntl, os, time
                os.chdir(r'%s')
                rows = input().split()[0]
                if rows == '3':
                    time.sleep(0.2)
                    raise SystemExit(print(1))
                again = os.path.exists(rows)
                open(rows, 'w').close()
                log = open('log', 'a')
                fcntl.flock(log, fcntl.LOCK_EX | fcntl.LOCK_NB if again else fcntl.LOCK_SH)
                print('again' if again else 'first', file=log, flush=True)
                time.sleep(0 if again else 600)
                print(2)
                """.formatted(folder));
        try (Judge judge = TestPrograms.judge(slowOnce)
                .jobs(2)
                .timeLimit(Duration.ofSeconds(1))
                .build()) {
            assertThat(judge.judge(List.of(ONE_ROW, TestPrograms.SMALL, TURNED)))
                    .hasToString("AC 3/3");
        }
        assertThat(Files.readAllLines(folder.resolve("log"))).containsExactly("first", "first", "again", "again");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "the program uses flock")
    void anOverdueRunStartsAgainAloneLongBeforeItsLimit() throws IOException {
        // Side by side, the later boards wait for each other for ever. The test's own timeout is far below the limit.
        Program deadlocks = TestPrograms.save(folder.resolve("a.c"), """
                #include <fcntl.h>
                #include <stdio.h>
                #include <sys/file.h>
                #include <unistd.h>
                int main() {
                  int rows;
                  scanf("%%d", &rows);
                  if (rows == 3) return puts("1"), 0;
                  chdir("%s");
                  flock(creat(rows == 4 ? "a" : "b", 0600), LOCK_EX);
                  usleep(50000);
                  flock(creat(rows == 4 ? "b" : "a", 0600), LOCK_EX);
                  puts("2");
                }
                """.formatted(folder));
        try (Judge judge = TestPrograms.judge(deadlocks)
                .jobs(2)
                .timeLimit(Duration.ofMinutes(20))
                .build()) {
            Report report = judge.judge(List.of(ONE_ROW, TestPrograms.SMALL, TURNED));
            assertThat(report).hasToString("AC 3/3");
            assertThat(report.cases()).map(CaseResult::testCase).containsExactly(ONE_ROW, TestPrograms.SMALL, TURNED);
        }
    }

    @Test
    void aSecondJudgeFinishesWhileTheFirstRerunsACaseAlone() throws Exception {
        Program failsThenWaits = TestPrograms.script("""
                cd "$1"
                mkdir tried && exit 1
                : >rerunning
                until [ -e released ]; do sleep 0.01; done
                echo 2
                """, folder);
        Judge.Builder builder = TestPrograms.judge(failsThenWaits).jobs(2).timeLimit(Duration.ofMinutes(20));
        FutureTask<Report> first = new FutureTask<>(() -> TestPrograms.report(builder, 1));
        new Thread(first).start();
        try {
            while (!Files.exists(folder.resolve("rerunning"))) {
                Thread.sleep(10);
            }
            assertThat(TestPrograms.report(TestPrograms.script("echo 2"))).hasToString("AC 1/1");
            assertThat(first).isNotDone();
            Files.createFile(folder.resolve("released"));
            assertThat(first.get()).hasToString("AC 1/1");
        } finally {
            first.cancel(true);
        }
    }

    @Test
    void whileOtherBuildsAreSlowOnlyAJudgeThatIsUsedStartsItsCompiler() throws IOException {
        Program program = TestPrograms.save(folder.resolve("a.py"), "print(2)");
        int cores = Runtime.getRuntime().availableProcessors();
        int registered = ShutdownRegistry.size();
        Semaphore slowBuilds = new Semaphore(0);
        List<Judge> judges = new ArrayList<>();
        try {
            for (int i = 0; i < cores; i++) {
                Threads.QUEUED.execute(slowBuilds::acquireUninterruptibly);
            }
            for (int i = 0; i < 40; i++) {
                judges.add(TestPrograms.judge(program).build());
            }
            assertThat(ShutdownRegistry.size() - registered)
                    .as("a folder each, and no process")
                    .isEqualTo(40);
            assertThat(judges.get(39).judge(List.of(TestPrograms.SMALL))).hasToString("AC 1/1");
        } finally {
            judges.forEach(Judge::close);
            slowBuilds.release(cores);
        }
    }

    @Tag("sweep")
    @Test
    void manyJudgesLeaveNoThreadFolderOrRegistryEntry() throws Exception {
        Path used = folder.resolve("used");
        Program command = TestPrograms.script("echo \"$TMPDIR\" >>\"$1\"; : >\"$TMPDIR/left\"; echo 2", used);
        Program source = TestPrograms.save(folder.resolve("a.py"), """
                import os
                print(os.path.dirname(__file__), file=open(r'%s', 'a'))
                print(2)
                """.formatted(used));
        int registered = ShutdownRegistry.size();
        for (int i = 0; i < 50; i++) {
            assertThat(TestPrograms.report(TestPrograms.judge(command), 2)).hasToString("AC 2/2");
            // This one is closed while its build is queued or under way.
            TestPrograms.judge(source).build().close();
        }
        assertThat(TestPrograms.report(source)).hasToString("AC 1/1");
        assertThat(ShutdownRegistry.size()).isEqualTo(registered);
        assertThat(Files.readAllLines(used)).hasSize(101).noneMatch(name -> Files.exists(Path.of(name)));
        while (Thread.getAllStackTraces().keySet().stream()
                .anyMatch(thread -> thread.getName().equals("marblesmith-judge"))) {
            Thread.sleep(100);
        }
    }
}
