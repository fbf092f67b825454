package dev.marblesmith.formats.export;

import static dev.marblesmith.formats.export.Packages.items;
import static dev.marblesmith.formats.export.Packages.yaml;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.TestCase;
import dev.marblesmith.engine.mistake.Mistake;
import dev.marblesmith.internal.hash.Hashes;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What each judge needs to find in its package. */
class TargetsTest {
    private static final List<TestCase> CASES = List.of(
            Packages.of("easy", Packages.ONE_TILT),
            Packages.of("hard", Packages.DEPTH_ELEVEN),
            Packages.of("easy", Packages.TWO_PATHS));

    @TempDir
    Path folder;

    private final List<String> notes = new ArrayList<>();

    private Exporter.Builder to(String target) {
        return Exporter.builder(target, Problem.P15644).notes(notes::add);
    }

    private Map<String, String> export(Exporter.Builder builder) throws IOException {
        return Packages.export(builder, CASES, folder);
    }

    private Map<String, String> zip(String target, String name) throws IOException {
        to(target).build().export(CASES.iterator(), folder.resolve(name));
        return Packages.read(folder.resolve(name));
    }

    @Test
    void filesAreNumberedInOrderWithNothingBesideThemThatStopsOj() throws IOException {
        Map<String, String> files = zip("files", "tests.zip");
        assertThat(files.keySet().stream().filter(name -> !name.contains("/")))
                .containsExactly("1.in", "1.out", "2.in", "2.out", "3.in", "3.out", "SHA256SUMS");
        assertThat(files).containsEntry("2.in", CASES.get(1).board().toText()).containsEntry("3.out", "2\nDR\n");
        List<String> hashes = files.keySet().stream()
                .filter(name -> !name.equals("SHA256SUMS"))
                .map(name -> HexFormat.of()
                                .formatHex(
                                        Hashes.sha256().digest(files.get(name).getBytes(UTF_8))) + "  " + name)
                .toList();
        assertThat(files.get("SHA256SUMS").lines().skip(1)).containsExactlyInAnyOrderElementsOf(hashes);
    }

    @Test
    void aChosenCheckerShipsForAnyProblem() throws IOException {
        assertThat(export(Exporter.builder("files", Problem.P13460).checker("CMS"))
                        .get("checker/checker.cpp"))
                .contains("PROTOCOL = \"cms\"", "PROBLEM = \"13460\"");
    }

    @Test
    void kattisNamesItsFolderAfterTheZip() throws IOException {
        Map<String, String> files = zip("kattis", "My-Marbles.zip");
        assertThat(files.keySet()).allMatch(name -> name.startsWith("mymarbles/"));
        assertThat(yaml(files.get("mymarbles/problem.yaml")))
                .containsEntry("validation", "custom")
                .containsEntry("limits", Map.of("memory", 512));
        assertThat(notes).anyMatch(note -> note.contains("for example to 'mymarbles.zip'"));
    }

    @Test
    void kattisWarnsOfTitlesThatItsToolsMishandle() throws IOException {
        export(to("kattis"));
        assertThat(notes).noneMatch(note -> note.contains("problemtools") || note.contains("verifyproblem"));
        export(to("kattis").title("구슬 $1"));
        assertThat(notes).anyMatch(note -> note.contains("Korean")).anyMatch(note -> note.contains("title with $"));
    }

    @Test
    void kattisHoldsNoInputTwice() throws IOException {
        List<TestCase> twice = Stream.concat(CASES.stream(), CASES.stream()).toList();
        Map<String, String> files = Packages.export(to("kattis").samples(1), twice, folder);
        assertThat(files.keySet().stream().filter(name -> name.endsWith(".in")))
                .containsExactly("data/sample/1.in", "data/secret/1-hard/1.in", "data/secret/2-easy/1.in");
        assertThat(notes).anyMatch(note -> note.startsWith("left out 3 repeated boards"));
        assertThatThrownBy(() -> export(to("kattis").samples(3))).hasMessageContaining("needs a secret case");
    }

    @Test
    void tooFewBoardsForTheSamplesGetANote() throws IOException {
        export(to("dmoj").samples(3));
        assertThat(notes).noneMatch(note -> note.endsWith("samples"));
        export(to("dmoj").samples(5).replace(true));
        assertThat(notes).contains("there are boards for only 3 of the 5 samples");
    }

    @Test
    void kattisScoresWhenPointsAreGiven() throws IOException {
        Map<String, String> files = export(to("kattis").points(Map.of("easy", 30, "hard", 70)));
        assertThat(yaml(files.get("problem.yaml"))).containsEntry("type", "scoring");
        assertThat(yaml(files.get("data/secret/2-hard/testdata.yaml"))).containsEntry("accept_score", 70);
        assertThat(files).containsKey("submissions/partially_accepted/cap_eleven.cpp");
        assertThat(export(to("kattis").points(Map.of("easy", 30, "hard", 0))).keySet())
                .noneMatch(name -> name.contains("cap_eleven"));
    }

    @Test
    void kattis2025HasItsLimitsAndDeclaresThatCaseMatters() throws IOException {
        Map<String, String> files =
                export(to("kattis-2025").timeLimit(Duration.ofMillis(1500)).memoryLimitMegabytes(256));
        assertThat(yaml(files.get("problem.yaml")))
                .containsEntry("problem_format_version", "2025-09")
                .containsEntry("limits", Map.of("time_limit", 1.5, "time_resolution", 1.5, "memory", 256));
        assertThat(yaml(files.get("data/valid_output/test_group.yaml")))
                .containsEntry("output_validator_args", List.of("case_sensitive"));
        assertThat(files).containsKeys("statement/problem.en.tex", "output_validator/checker.cpp");
    }

    @Test
    void domjudgeHasThePackageAtTheRoot() throws IOException {
        Map<String, String> files = zip("domjudge", "marbles.zip");
        assertThat(files).containsKey("problem.yaml").containsEntry(".timelimit", "2\n");
        assertThat(files.get("problem.html")).contains("<h2>Input</h2>", "Time limit: 2 s", "#RB..#\n");
    }

    @Test
    void dmojHasABatchForEachGroup() throws IOException {
        Map<String, String> files = export(to("dmoj").points(11));
        Map<String, Object> init = yaml(files.get("init.yml"));
        List<Map<String, Object>> batches = items(init, "test_cases");
        assertThat(files).containsKey((String) init.get("checker"));
        assertThat(batches).extracting(batch -> batch.get("points")).containsExactly(5, 6);
        assertThat(items(batches.get(0), "batched"))
                .extracting(each -> files.get(each.get("in")) + files.get(each.get("out")))
                .containsExactly(
                        CASES.get(0).board().toText() + "1\nR\n",
                        CASES.get(2).board().toText() + "2\nDR\n");
    }

    @Test
    void hydroHasASubtaskForEachGroup() throws IOException {
        Map<String, String> files = zip("hydro", "any name.zip");
        String data = "marble15644/testdata/";
        Map<String, Object> config = yaml(files.get(data + "config.yaml"));
        assertThat(config).containsEntry("time", "2000ms").containsEntry("checker_type", "testlib");
        assertThat(files).containsKeys(data + config.get("checker"), "marble15644/problem.md");
        assertThat(items(config, "subtasks"))
                .extracting(each -> each.get("score"))
                .containsExactly(50, 50);
        assertThat(items(items(config, "subtasks").get(0), "cases"))
                .extracting(each -> files.get(data + each.get("output")))
                .containsExactly("1\nR\n", "2\nDR\n");
        assertThatThrownBy(() -> export(to("hydro").points(Map.of("easy", 0, "hard", 70))))
                .hasMessageContaining("a group of 0 points");
    }

    @ParameterizedTest
    @CsvSource({
        "15, 2000, 512, ''",
        "16, 2000, 512, doubled for Java",
        "30, 2000, 512, doubled for Java",
        "31, 2000, 512, enough for 30",
        "100, 100, 512, ''",
        "101, 100, 512, testcases_max",
        "1, 100, 513, memoryMax"
    })
    void hydroWarnsPastItsCaps(int count, int millis, int megabytes, String cap) throws IOException {
        Exporter.Builder builder = to("hydro").timeLimit(Duration.ofMillis(millis));
        Packages.export(builder.memoryLimitMegabytes(megabytes), Packages.cases(count), folder);
        assertThat(notes)
                .filteredOn(note -> note.contains("default caps"))
                .hasSize(cap.isEmpty() ? 0 : 1)
                .allMatch(note -> note.contains(cap));
    }

    @Test
    void cphIsABareArrayAndWarnsOfSeveralAnswers() throws IOException {
        assertThat(export(to("cph").title("Marbles")).get(""))
                .startsWith("[\n  {\"input\": \"4 5\\n#####\\n#B#.#\\n##RO#\\n#####\\n\", \"output\": \"1\\nR\\n\"},\n")
                .endsWith("\"2\\nDR\\n\"}\n]\n");
        assertThat(notes)
                .anyMatch(note -> note.startsWith("1 case has several right answers"))
                .contains("cph has no place for a title, so that setting is not used");
        notes.clear();
        export(Exporter.builder("cph", Problem.P13460).notes(notes::add));
        assertThat(notes).noneMatch(note -> note.contains("several"));
    }

    @Test
    void pointsMustFitTheGroups() {
        assertThatThrownBy(() -> export(to("dmoj").points(Map.of("easy", 1, "hart", 2))))
                .hasMessage("there is no group 'hart' to give points to; the groups are 'easy', 'hard'");
        assertThatThrownBy(() -> export(to("dmoj").points(Map.of("easy", 1))))
                .hasMessageEndingWith("none are given for 'hard'");
        assertThatThrownBy(() -> export(to("dmoj").points(1))).hasMessage("cannot share 1 point among 2 groups");
    }

    @Test
    void theMistakesThatTheSetMissesAreNoted() throws IOException {
        ExportSummary summary = to("files").build().export(CASES.iterator(), folder.resolve("out"));
        assertThat(summary.missedMistakes())
                .contains(Mistake.of("both-fall-wins"))
                .doesNotContain(Mistake.of("cap-eleven"));
        assertThat(notes).anyMatch(note -> note.startsWith("the set would miss") && note.contains("both-fall-wins"));
    }
}
