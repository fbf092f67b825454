package dev.marblesmith.verifier.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.marblesmith.verifier.Hint;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A search that gets nowhere is shown the lines that it never reaches. */
@Tag("sweep")
class UnreachedLinesTest {
    private static final String ZERO_FOR_HOLE = """
            import sys
            grid = sys.stdin.read()
            def search(depth):
                if depth > 10:
                    return -1
                if '0' in grid.split(None, 2)[2]:
                    return depth
                return -1
            print(search(1))
            sys.exit()
            """;

    private static final String VISITED_TEST_INVERTED = """
            #include <iostream>
            #include <set>
            using namespace std;
            int rows, width; string grid;
            int roll(int at, int step) {
                while (grid[at] != 'O' && grid[at + step] != '#') at += step;
                return at;
            }
            int main() {
                cin >> rows >> width;
                for (string s; cin >> s;) grid += s;
                set<pair<int, int>> layer = {{grid.find('R'), grid.find('B')}}, seen;
                for (int depth = 1; depth <= 10; depth++) {
                    set<pair<int, int>> next;
                    for (auto [red, blue] : layer) for (int step : {1, -1, width, -width}) {
                        int r = roll(red, step), b = roll(blue, step);
                        if (grid[b] == 'O') continue;
                        if (grid[r] == 'O') return cout << depth, 0;
                        if (r == b) (abs(r - red) > abs(b - blue) ? r : b) -= step;
                        if (seen.count({r,b}))
                        {
                            seen.insert({r, b});
                            next.insert({r, b});
                        }
                    }
                    layer = next;
                }
                cout << -1;
            }
            """;

    private static List<Hint> hints(String name, String source, boolean sandboxed) {
        assumeTrue(!sandboxed || Judge.whyNoSandbox().isEmpty(), "there is no sandbox");
        return TestPrograms.report(
                        TestPrograms.judge(TestPrograms.files(name, source)).sandboxed(sandboxed), 1)
                .hintDetails();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aWinThatIsNeverSeenIsShownButTheCapIsNot(boolean sandboxed) {
        List<Hint> hints = hints("a.py", ZERO_FOR_HOLE, sandboxed);

        assertThat(hints).extracting(Hint::id).containsExactly("constant-answer", "never-runs");
        for (Locale language : List.of(Locale.ENGLISH, Locale.KOREAN)) {
            assertThat(hints.get(1).message().in(language))
                    .endsWith(":\n      a.py:6  if '0' in grid.split(None, 2)[2]:\n    x a.py:7  return depth")
                    .hasLineCount(3);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPositionThatIsNeverQueuedIsShown(boolean sandboxed) {
        List<Hint> hints = hints("a.cpp", VISITED_TEST_INVERTED, sandboxed);

        assertThat(hints).extracting(Hint::id).containsExactly("one-tilt-only", "never-runs");
        assertThat(hints.get(1).message().toString())
                .endsWith("a.cpp:20     if (seen.count({r,b}))\n    x a.cpp:22-23  seen.insert({r, b});")
                .hasLineCount(3);
    }

    @Test
    void nothingIsShownOfARunThatTracingChanges() {
        String source = "import sys\ninput()\nif sys.gettrace():\n    print(7)\nelse:\n    print(-1)\n";

        assertThat(hints("a.py", source, false)).extracting(Hint::id).containsExactly("constant-answer");
    }
}
