package dev.marblesmith.verifier.program;

import static org.assertj.core.api.Assertions.assertThat;

import dev.marblesmith.verifier.CaseResult;
import dev.marblesmith.verifier.Report;
import dev.marblesmith.verifier.Verdict;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each guard of the sandbox, against a real process, dummy files and a server of the test's own. */
@Timeout(300)
class SandboxTest {
    @TempDir
    Path folder;

    @BeforeEach
    void needsASandbox() {
        TestPrograms.assumeSandbox();
    }

    private static Judge.Builder sandboxed(Program program) {
        return TestPrograms.judge(program).sandboxed(true).timeLimit(Duration.ofSeconds(30));
    }

    private static Program python(String text) {
        return TestPrograms.files("a.py", text);
    }

    /** The program answers rightly outside the sandbox, and crashes inside it with these words. */
    private static void assertStopped(Program program, String words) {
        assertThat(TestPrograms.report(program)).hasToString("AC 1/1");
        assertThat(TestPrograms.result(sandboxed(program)).stderr().orElse("")).contains(words);
    }

    private static void assertAccepted(Program program, int cases) {
        Report report = TestPrograms.report(sandboxed(program), cases);
        assertThat(report.cases())
                .hasSize(cases)
                .allSatisfy(result ->
                        assertThat(result.verdict()).as("%s", result.stderr()).isEqualTo(Verdict.AC));
    }

    @Test
    void thereIsNoNetwork() throws IOException {
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            String text = "import socket\nsocket.create_connection(('%s', %d))\nprint(2)";
            assertStopped(
                    python(text.formatted(server.getInetAddress().getHostAddress(), server.getLocalPort())),
                    "ConnectionRefusedError");
        }
    }

    @Test
    void theUsersFilesCanBeNeitherReadNorWritten() throws IOException {
        Path answers = Files.writeString(folder.resolve("answers.txt"), "2");
        assertStopped(python("print(open(r'%s').read())".formatted(answers)), "FileNotFoundError");
        assertStopped(python("open(r'%s', 'a').write('!')\nprint(2)".formatted(answers)), "FileNotFoundError");
        assertThat(answers).hasContent("2!");
    }

    @Test
    void theCompilerCannotReadThemEither() throws IOException {
        Path answers = Files.writeString(folder.resolve("answers.h"), "#define ANSWER \"2\"");
        Program program = TestPrograms.files(
                "a.c", "#include <stdio.h>\n#include \"" + answers + "\"\nint main() { puts(ANSWER); }");
        assertThat(TestPrograms.report(program)).hasToString("AC 1/1");
        assertThat(TestPrograms.report(sandboxed(program), 1)).hasToString("CE 0/1");
    }

    @Test
    void aClassmatesBuildAndTheJudgeAreOutOfSight() {
        try (Judge classmate = sandboxed(python("print(2)")).build()) {
            assertThat(classmate.judge(List.of(TestPrograms.SMALL))).hasToString("AC 1/1");
            assertAccepted(python("""
                    import glob, os
                    assert glob.glob(r'%s/marblesmith-*/build/*.py') == [__file__]
                    assert sorted(int(name) for name in os.listdir('/proc') if name.isdigit()) == [1, os.getpid()]
                    print(2)
                    """.formatted(System.getProperty("java.io.tmpdir"))), 1);
        }
    }

    @Test
    void theEnvironmentHoldsOnlyWhatIsNeeded() {
        assertAccepted(python("""
                import os
                assert set(os.environ) <= {'PATH', 'HOME', 'TMPDIR', 'LC_CTYPE', 'PWD', 'OLDPWD', 'SHLVL', '_', 'PYTHONHASHSEED', 'MARBLESMITH_RUN'}
                assert os.environ['HOME'] == '/tmp'
                print(2)
                """), 1);
    }

    @Test
    void nothingLastsFromOneCaseToTheNext() {
        assertAccepted(python("""
                import os
                for folder in os.path.dirname(__file__), '/', '/dev', '/usr/lib':
                    assert os.statvfs(folder).f_flag & os.ST_RDONLY, folder
                for name in 'left', '/tmp/left', '/dev/shm/left':
                    open(name, 'x')
                print(2)
                """), 3);
    }

    @Test
    void theJudgesFiguresAreOutOfReach() {
        assertAccepted(TestPrograms.script("""
                for open in /proc/self/fd/* /proc/1/fd/*; do case $(readlink "$open") in *usage*) exit 1;; esac; done
                [ -z "$(find /tmp -name .usage)" ] && [ ! -e /proc/self/fd/3 ] && echo 2
                """), 1);
    }

    @Test
    void theScratchDiskAndEachFileAreSmall() {
        assertAccepted(python("""
                import errno, os
                def refusal(write):
                    try:
                        write()
                    except OSError as e:
                        return e.errno
                assert refusal(lambda: os.truncate(open('large', 'w').name, 65 << 20)) == errno.EFBIG
                for folder in '/tmp', '/dev/shm':
                    assert refusal(lambda: [open(f'{folder}/{i}', 'wb').write(bytes(1 << 20)) for i in range(70)]) == errno.ENOSPC
                print(2)
                """), 1);
    }

    @Test
    void processesAreLimited() {
        int tries = 200 + 4 * Runtime.getRuntime().availableProcessors();
        assertAccepted(TestPrograms.files("a.c", """
                #include <stdio.h>
                #include <unistd.h>
                int main(void) {
                    for (int i = 0; i < %d; i++) {
                        int child = fork();
                        if (child == 0) return sleep(600);
                        if (child < 0) return !printf(i > 100 ? "2" : "too few");
                    }
                }
                """.formatted(tries)), 2);
    }

    @Test
    void theStandardStreamsOpenByName() {
        assertAccepted(
                python(
                        "open('/dev/stdout', 'w').write(str(int(open('/dev/stdin').read()[0]) + int(open('input.txt').read()[0]) - 6))"),
                1);
    }

    @Test
    void aCommandReadsOnlyWhatItsWordsName() throws IOException {
        Path named = Files.writeString(folder.resolve("named.txt"), "2");
        named.toFile().setReadable(true, false);
        Files.writeString(folder.resolve("beside.txt"), "2");
        assertAccepted(
                TestPrograms.script("[ ! -e \"${1%/*}/beside.txt\" ] && ! echo 3 >\"$1\" && cat \"$1\"", named), 1);
    }

    @Tag("sweep")
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "echo 'bwrap: no such file' >&2; exit 1 | exit-code",
                "kill -SEGV $$                          | signal",
                "yes                                    | output-limit",
                "sleep 600                              | time-limit"
            })
    void eachEndingKeepsItsVerdict(String script, String reason) {
        CaseResult result =
                TestPrograms.result(sandboxed(TestPrograms.script(script)).timeLimit(Duration.ofMillis(500)));
        assertThat(result.reason()).contains(reason);
        assertThat(result.stderr().orElse("")).doesNotContain("Segmentation");
    }
}
