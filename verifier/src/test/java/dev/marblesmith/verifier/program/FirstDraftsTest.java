package dev.marblesmith.verifier.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.marblesmith.verifier.CaseResult;
import dev.marblesmith.verifier.Report;
import dev.marblesmith.verifier.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Hints that name a file, a line or a language, from real compilers. */
class FirstDraftsTest {
    private static String hints(String name, String source, boolean sandboxed, Verdict verdict) {
        assumeTrue(!sandboxed || Judge.whyNoSandbox().isEmpty(), "there is no sandbox");
        Judge.Builder judge = TestPrograms.judge(TestPrograms.files(name, source))
                .sandboxed(sandboxed)
                .sanitize(true);
        Report report =
                TestPrograms.report(verdict == Verdict.TLE ? judge.timeLimit(Duration.ofMillis(400)) : judge, 1);
        assertThat(report.verdict()).isEqualTo(verdict);
        return report.hintDetails().stream()
                .map(hint -> hint.id() + ": " + hint.message())
                .collect(Collectors.joining("\n"));
    }

    @Test
    void aFileInPlaceOfStdinIsNamed() {
        String source = """
                #include <stdio.h>
                int rows, columns;
                int main(void) {
                    freopen("data/board.txt", "r", stdin);
                    scanf("%d %d", &rows, &columns);
                    printf("%d", rows * columns);
                }
                """;
        assertThat(hints("a.c", source, false, Verdict.WA))
                .startsWith("own-input-file: at line 4 of a.c")
                .contains("the file data/board.txt");
        String guarded =
                source.replace("    freopen", "#ifndef ONLINE_JUDGE\nfreopen").replace("stdin);", "stdin);\n#endif");
        assertThat(hints("a.c", guarded, false, Verdict.WA)).doesNotContain("own-input-file");
    }

    @Test
    void aProgramThatCrashesEvenWithItsFileIsToldOfItOnlyIfItOpensIt() {
        String source = """
                #include <stdio.h>
                void open_input(void) {
                    freopen("data/board.txt", "r", stdin);
                }
                int main(void) {
                    open_input();
                    getchar();
                    return 3;
                }
                """;
        assertThat(hints("a.c", source, false, Verdict.RE)).startsWith("own-input-file: at line 3 of a.c");
        assertThat(hints("a.c", source.replace("    open_input();", ""), false, Verdict.RE))
                .doesNotContain("own-input-file");
    }

    @Tag("sweep")
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "cin >> rows >> width | cin.get(cell) | line breaks are taken out",
                "cin >> rows >> width | string word; cin >> word; cell = word.empty() ? '#' : word[0] | spaces are put between",
                "cin >> rows >> width | static int n; if (n++ % width == 0) cin.ignore(2); cin.get(cell) | as on Windows",
                "cin >> width >> rows | cin >> cell | first line are exchanged"
            })
    void anotherFormOfInputIsNamed(String readsSize, String readsCell, String form) {
        String source = """
                #include <iostream>
                #include <set>
                #include <string>
                using namespace std;
                int rows, width;
                string grid;
                int roll(int at, int step) {
                    while (grid.at(at) != 'O' && grid.at(at + step) != '#') at += step;
                    return at;
                }
                int main() {
                    %s;
                    for (char cell = '#'; (int)grid.size() < rows * width; grid += cell) { %s; }
                    set<pair<int, int>> layer = {{grid.find('R'), grid.find('B')}};
                    for (int depth = 1; depth <= 10; depth++) {
                        set<pair<int, int>> next;
                        for (auto [red, blue] : layer) for (int step : {1, -1, width, -width}) {
                            int r = roll(red, step), b = roll(blue, step);
                            if (grid[b] == 'O') continue;
                            if (grid[r] == 'O') return cout << depth, 0;
                            if (r == b) (abs(r - red) > abs(b - blue) ? r : b) -= step;
                            next.insert({r, b});
                        }
                        layer = next;
                    }
                    cout << -1;
                }
                """.formatted(readsSize, readsCell);
        Report report = TestPrograms.report(TestPrograms.files("a.cpp", source));
        assertThat(report.hintDetails().get(0).id()).isEqualTo("input-form");
        assertThat(report.hintDetails().get(0).message().toString()).contains(form);
    }

    @Tag("sweep")
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSampleInTheSourceIsToldFromInputThatIsRead(boolean sandboxed) {
        String sample = "import io, sys\nsys.stdin = io.StringIO('3 5')\ninput()\nprint(-1)\n";

        assertThat(hints("a.py", sample, sandboxed, Verdict.WA)).contains("\nunread-input: ");
        for (String reads : List.of("input()", "open('input.txt').read()")) {
            assertThat(hints("a.py", reads + "\nprint(-1)\n", sandboxed, Verdict.WA))
                    .startsWith("constant-answer: ")
                    .doesNotContain("unread-input");
        }
    }

    @Test
    void aNumberThatMayBeDebugOutputIsNotCalledWrong() {
        CaseResult result = TestPrograms.result(TestPrograms.judge(TestPrograms.script("echo 7; echo 2")));
        assertThat(result.message().orElseThrow()).hasToString("the answer is complete, but '2' follows it");
    }

    @Test
    void aFileInPlaceOfStdoutIsNamed() {
        String source = "import sys\nsys.stdout = open('result.out', 'w')\nprint(len(input()))\n";
        assertThat(hints("a.py", source, false, Verdict.WA))
                .startsWith("own-output-file: at line 2 of a.py")
                .contains("the file result.out");
        assertThat(hints("a.py", source.replace("print(", "print('step')\nprint("), false, Verdict.WA))
                .startsWith("own-output-file: ");
    }

    @Test
    void oneLuckyBoardEarnsNoPraise() {
        CaseResult result = TestPrograms.result(TestPrograms.judge(TestPrograms.script("echo 2 done")));
        assertThat(result.message().orElseThrow()).hasToString("the answer is complete, but 'done' follows it");
    }

    @Tag("sweep")
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anEndlessLoopHasItsLine(boolean sandboxed) {
        assertThat(hints("a.py", """
                def roll(at):
                    while at < 5:
                        at += 1
                        at -= 1
                for tilt in range(4):
                    roll(0)
                """, sandboxed, Verdict.TLE))
                .contains("stuck-at: it is still running", "round the loop at line 2 of a.py");
        assertThat(hints("Main.java", """
                public class Main {
                    public static void main(String[] arguments) {
                        int at = 0;
                        while (at < 5) {
                            at += arguments.length;
                        }
                    }
                }
                """, sandboxed, Verdict.TLE)).contains("round the loop at line 4 of Main.java");
        assertThat(hints("a.cpp", """
                volatile int at;
                void roll() {
                    while (at < 5) {
                        at = at * 2;
                    }
                }
                int main() { roll(); }
                """, sandboxed, Verdict.TLE)).contains("round the loop at line 3 of a.cpp");
    }

    @Tag("sweep")
    @Test
    void aMissingReturnIsNotTakenForASlowSearch() {
        // What the optimiser makes of a missing return differs by compiler, so that build is given a slow search.
        String source = """
                volatile int seen;
                int search(int tilts) {
                    if (tilts > 30) return -1;
                    for (int i = 0; i < 4; i++) {
                        seen = i;
                        search(tilts + 1);
                    }
                #ifdef __OPTIMIZE__
                    return 0;
                #endif
                }
                int main() { search(0); }
                """;

        assertThat(hints("a.cpp", source, false, Verdict.TLE))
                .startsWith("memory-fault: ")
                .contains("line 2 of a.cpp", "without returning a value")
                .doesNotContain("stuck-at");
    }

    @Tag("sweep")
    @Test
    void waitingAndSlowSearchesAreToldFromLoops() {
        assertThat(hints("a.py", "import sys\nwhile sys.stdin.readline() != 'end':\n    pass\n", false, Verdict.TLE))
                .contains("waiting or reading at line 2 of a.py");
        assertThat(hints("a.py", """
                def search(queue):
                    while queue:
                        at = queue.pop()
                        for tilt in range(4):
                            if tilt == 0:
                                queue.append(at)
                search([1])
                """, false, Verdict.TLE)).contains("searching, in the loop at line 2 of a.py");
        assertThat(hints("a.py", """
                import sys
                def search(left):
                    for tilt in range(4 if left else 0):
                        search(left - 1)
                search(20 if '#O#B#' in sys.stdin.read() else 1)
                """, false, Verdict.TLE))
                .contains("it finishes a tiny board", "recursion at line 4 of a.py");
        assertThat(hints("a.py", """
                def search(left):
                    if left:
                        search(left - 1)
                    while left == 0:
                        left *= 2
                search(5)
                """, false, Verdict.TLE)).contains("round the loop at line 4 of a.py");
        assertThat(hints("a.py", """
                for code in range(4 ** 30):
                    for tilt in range(1000):
                        code //= 4
                """, false, Verdict.TLE)).contains("It is still in the loop at line 1 of a.py");
    }

    @Tag("sweep")
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCrashHasItsLine(boolean sandboxed) {
        assertThat(hints("a.py", "def cell(row):\n    return [][row]\nprint(cell(1))\n", sandboxed, Verdict.RE))
                .startsWith("crash-at: it crashes with IndexError at line 2 of a.py (return [][row])");
        assertThat(hints(
                        "a.cpp",
                        "#include <vector>\nint main() {\n    std::vector<int> row;\n    return row[3];\n}\n",
                        sandboxed,
                        Verdict.RE))
                .startsWith("memory-fault: a sanitizer stopped it at line 4 of a.cpp");
    }

    @Tag("sweep")
    @Test
    void javaAndJavaScriptCrashesHaveTheirLines() {
        assertThat(hints(
                        "Ball.java",
                        "class Ball {\n public static void main(String[] a) {\n  Integer.parseInt(\"#\");\n }\n}\n",
                        false,
                        Verdict.RE))
                .startsWith("crash-at: it crashes with NumberFormatException at line 3 of Ball.java");
        assertThat(hints("a.js", "const rows = [];\nconsole.log(rows[0][0]);\n", false, Verdict.RE))
                .startsWith("crash-at: it crashes with TypeError at line 2 of a.js");
    }

    @Tag("sweep")
    @Test
    void sanitizingAPassLeavesTheVerdict() {
        String source =
                "#include <stdio.h>\nint cells[4], at = 4;\nint main(void) {\n    cells[at] = 0; puts(\"2\");\n}\n";
        assertThat(hints("a.c", source, false, Verdict.AC))
                .startsWith("memory-fault: it passes")
                .contains("line 4 of a.c", "index 4 out of bounds");
        assertThat(hints("a.c", source.replace("at = 4", "at = 3"), false, Verdict.AC))
                .startsWith("sanitizer: the sanitizers found nothing");
    }

    @Tag("sweep")
    @Test
    void aWrongExtensionIsNamedOnlyIfTheOtherLanguageBuilds() {
        String source = "#include <cstdio>\nint main() { std::puts(\"2\"); }\n";
        assertThat(hints("a.c", source, false, Verdict.CE))
                .startsWith("wrong-language: it does not build as C, but it does as C++");
        assertThat(hints("a.c", source + "}", false, Verdict.CE)).isEmpty();
    }
}
