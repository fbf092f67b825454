package dev.marblesmith.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.marblesmith.cli.Cli;
import dev.marblesmith.testing.Installed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Judging with several boards in a file, under other rules, and by a set's own settings. */
class JudgeOtherRulesTest {
    private static final String BOARDS = "#####/#ROB#/#####\n#####/#O#B#/#.R.#/#####\n#####/#BOR#/#####\n";

    /** Reads a count and boards, and knows the answers to {@link #BOARDS}: the number of rows less two. */
    private static final String READ = """
            seen = 0
            for _ in range(int(input())):
                rows = int(input().split()[0])
                for _ in range(rows):
                    input()
                answer = rows - 2
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void needsPython() {
        Installed.orSkip("python3");
    }

    private Cli judge(String tests, String source, String flags) throws IOException {
        return Cli.pipe(
                tests, "judge", Files.writeString(folder.resolve("a.py"), source), "--tests - --problem 13460", flags);
    }

    private JsonNode counterexample(String source) throws IOException {
        return judge(BOARDS, source, "--boards-per-file 3 --format json")
                .exits(1)
                .json("report")
                .get("counterexample");
    }

    @Test
    void aRightProgramGetsACountAndAnswersInOrder() throws IOException {
        assertThat(judge(BOARDS, READ + "    print(answer)", "--boards-per-file 2")
                        .exits(0)
                        .out())
                .contains("3/3", "--boards-per-file 2");
    }

    @Test
    void aBoardThatFailsOnlyAfterAnotherIsLeftOverState() throws IOException {
        JsonNode shown = counterexample(READ + "    seen = max(seen, answer)\n    print(seen)");
        assertThat(shown.get("reason").asText()).isEqualTo("left-over-state");
        assertThat(shown.get("input").asText())
                .isEqualTo("2\n4 5\n#####\n#O#B#\n#.R.#\n#####\n3 5\n#####\n#BOR#\n#####\n");
        assertThat(shown.get("expected").asText()).isEqualTo("2\n1\n");
        assertThat(shown.get("got").asText()).isEqualTo("2\n2\n");
    }

    @Tag("sweep")
    @Test
    void anExtraAnswerIsBlamedOnItsOwnBoardAndNotOnState() throws IOException {
        assertThat(counterexample(READ + "    print(answer, -1 if answer == 2 else '')")
                        .get("reason")
                        .asText())
                .isEqualTo("extra-output");
    }

    @Test
    void answeringOnlyTheFirstBoardIsNotCalledState() throws IOException {
        JsonNode shown = counterexample(READ + "    print(answer)\n    break");
        assertThat(shown.get("reason").asText()).isEqualTo("missing-answer");
        assertThat(shown.get("message").asText()).contains("each of these 3 boards alone");
    }

    @Test
    void aSetsSettingsNeedNoFlag() throws IOException {
        String set = "{\"settings\": {\"boardsPerFile\": 5}, \"cases\": [{\"input\": \"#####/#ROB#/#####\"}]}";
        judge(set, READ + "    print(answer)", "--no-shrink").exits(0);
        assertThat(Cli.pipe(set, "solve --format json")
                        .exits(0)
                        .json("test-set")
                        .get("settings")
                        .get("boardsPerFile")
                        .asInt())
                .isEqualTo(5);
        assertThat(judge(set.replace("5}", "0}"), "", "--no-shrink").exits(2).err())
                .contains("stdin:1:14", "boardsPerFile", "from 1 to 10000");
    }

    @Test
    void aLargeBoardShrinksAndLosesTheMarblesThatTheRulesDoNotRequire() throws IOException {
        String inner = "#" + ".".repeat(28) + "#\n";
        String board = "#".repeat(30) + "\n#RR" + ".".repeat(25) + "O#\n" + inner.repeat(25) + "#B.B" + ".".repeat(25)
                + "#\n" + inner + "#".repeat(30);
        // No catalogued mistake prints this, so the small board cannot be one that the diagnosis tried.
        Path program = Files.writeString(folder.resolve("a.sh"), "echo 9");
        JsonNode report = Cli.pipe(
                        board,
                        "judge --tests - --problem 13460 --format json --rules reds=1..2,blues=0..2,side=30 --cmd",
                        List.of("sh " + program))
                .exits(1)
                .json("report");
        assertThat(report.get("counterexample").get("input").asText())
                .isIn("3 4\n####\n#RO#\n####\n", "3 4\n####\n#OR#\n####\n");
    }
}
