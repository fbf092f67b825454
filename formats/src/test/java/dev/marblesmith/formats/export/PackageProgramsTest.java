package dev.marblesmith.formats.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.InputException;
import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.Rules;
import dev.marblesmith.engine.Solution;
import dev.marblesmith.engine.Solver;
import dev.marblesmith.engine.TestCase;
import dev.marblesmith.formats.export.Programs.Run;
import dev.marblesmith.formats.export.Programs.Trial;
import dev.marblesmith.formats.export.internal.programs.Protocol;
import dev.marblesmith.formats.export.internal.programs.ShippedPrograms;
import dev.marblesmith.formats.export.internal.programs.ShippedSearch;
import dev.marblesmith.formats.export.internal.programs.Slip;
import dev.marblesmith.formats.export.internal.statement.PosedProblem;
import dev.marblesmith.verifier.Verifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs each package's validator, checker and solutions on its own data. */
class PackageProgramsTest {
    @TempDir
    static Path folder;

    private static Programs programs;

    @BeforeEach
    void prepare() throws Exception {
        if (programs == null) {
            programs = new Programs(folder);
        }
    }

    @Tag("sweep")
    @Test
    void aKattisPackagePassesItsOwnPrograms() throws Exception {
        Map<String, String> files = export("kattis", new PosedProblem(Problem.P15644, Rules.CLASSIC, 0));
        checkRightPrograms(files, new PosedProblem(Problem.P15644, Rules.CLASSIC, 0));
        assertThat(named(files, ".*\\.in")).hasSize(63);
    }

    @Tag("sweep")
    @ParameterizedTest
    @CsvSource({
        "files, 15644, classic, 0",
        "kattis-2025, 15644, classic, 0",
        "domjudge, 15644, classic, 0",
        "dmoj, 15644, classic, 0",
        "hydro, 15644, classic, 0",
        "kattis, 13459, 'reds=1..2,blues=0..3,holes=1..2,cap=3', 0",
        "dmoj, 13460, 'blues=0,goal=stop,side=50', 0",
        "hydro, 15653, classic, 0",
        "kattis-2025, exact, 'reds=2,side=30', 7"
    })
    void aPackagePassesItsOwnPrograms(String target, String problem, String rules, int boardsPerFile) throws Exception {
        PosedProblem posed = new PosedProblem(Problem.of(problem), Rules.parse(rules), boardsPerFile);
        checkRightPrograms(export(target, posed), posed);
    }

    private static Map<String, String> export(String target, PosedProblem posed) throws Exception {
        Exporter.Builder builder = Exporter.builder(target, posed.problem()).rules(posed.rules());
        if (posed.boardsPerFile() > 0) {
            builder.boardsPerFile(posed.boardsPerFile());
        }
        return Packages.export(
                builder, posed.rules().isClassic() ? Packages.cases(60) : Packages.cases(60, posed.rules()), folder);
    }

    private static void checkRightPrograms(Map<String, String> files, PosedProblem posed) throws Exception {
        boolean icpc = files.containsKey("input_validators/validator.py");
        List<Trial> data = named(files, ".*\\.in").stream()
                .map(in -> new Trial(files.get(in), files.get(in.replaceFirst("in$", icpc ? "ans" : "out"))))
                .toList();
        assertThat(data).allMatch(trial -> trial.out().equals(posed.output(boardsOf(trial.in(), posed))));
        assertThat(data.stream().flatMap(trial -> boardsOf(trial.in(), posed).stream()))
                .hasSizeGreaterThanOrEqualTo(60);

        assertThat(run(files, named(files, ".*validator\\.py").get(0), data, "IN"))
                .allMatch(run -> run.exit() == (icpc ? 42 : 0));

        List<String> checkers = named(files, ".*checker\\.\\w+");
        assertThat(checkers.isEmpty()).isEqualTo(!posed.problem().printsPath());
        List<List<Trial>> accepted = new ArrayList<>();
        for (String solution : named(files, ".*/accepted/.*")) {
            List<Trial> answers = answers(files, solution, data);
            accepted.add(answers);
            for (String checker : checkers) {
                assertThat(run(files, checker, answers, icpc ? "OUT IN absent FOLDER" : "NONE IN OUT absent"))
                        .allMatch(run -> run.exit() == (icpc ? 42 : 0));
            }
        }
        assertThat(accepted).hasSize(2).contains(data);
        if (posed.boardsPerFile() == 0) {
            assertThat(accepted.get(0))
                    .allMatch(answer -> Verifier.verify(
                                    posed.problem(), Board.parse(answer.in(), posed.rules()), answer.out())
                            .isAccepted());
        }
        assertThat(accepted.get(0).equals(accepted.get(1)))
                .isEqualTo(!posed.problem().printsPath());
        assertThat(named(files, ".*/wrong_answer/.*"))
                .hasSizeGreaterThan(posed.rules().blues().max() > 0 ? 3 : 0);
    }

    private static List<Solution> boardsOf(String input, PosedProblem posed) {
        String boards = posed.boardsPerFile() == 0 ? input : input.substring(input.indexOf('\n') + 1);
        return Stream.of(boards.split("(?m)^(?=\\d)"))
                .map(text -> Solver.solve(Board.parse(text, posed.rules())))
                .toList();
    }

    @Tag("sweep")
    @Test
    void aWrongSolutionShipsExactlyWhenItFails() throws Exception {
        aWrongSolutionShipsExactlyWhenItFails("classic");
    }

    @Tag("sweep")
    @ParameterizedTest
    @ValueSource(strings = {"reds=2..3,blues=0..2,holes=1..2,cap=3,side=14", "reds=1..2,blues=0..2,goal=stop,cap=4"})
    void aWrongSolutionShipsExactlyWhenItFails(String rulesText) throws Exception {
        Rules rules = Rules.parse(rulesText);
        PosedProblem posed = new PosedProblem(Problem.P15644, rules, 0);
        List<TestCase> cases = rules.isClassic() ? Packages.cases(60) : Packages.cases(300, rules);
        List<Trial> data =
                cases.stream().map(each -> new Trial(each.board().toText(), "")).toList();
        Map<Integer, Map<String, String>> packages = new TreeMap<>();
        for (int count : List.of(1, 5, cases.size())) {
            packages.put(
                    count,
                    Packages.export(
                            Exporter.builder("files", Problem.P15644)
                                    .rules(rules)
                                    .samples(0),
                            cases.subList(0, count),
                            folder));
        }
        // One build serves every mistake, by reading the constant from a file.
        Path choice = folder.resolve("mistake");
        Path program = programs.build(
                "wrong.cpp",
                "#include <fstream>\n"
                        + new ShippedPrograms(posed)
                                .wrong(Slip.PATH_REVERSED)
                                .replace(
                                        "MISTAKE = \"path-reversed\"",
                                        "MISTAKE = [] { std::string id; std::ifstream(R\"(" + choice
                                                + ")\") >> id; return id; }()"));
        for (Slip slip : Stream.of(Slip.values())
                .filter(each -> each.appliesTo(Problem.P15644, rules))
                .toList()) {
            String id = slip.name().toLowerCase(Locale.ROOT).replace('_', '-');
            Files.writeString(choice, id);
            List<Run> runs = programs.run(program, data, "IN");
            int firstFailure = cases.size();
            for (int i = cases.size() - 1; i >= 0; i--) {
                Board board = cases.get(i).board();
                assertThat(runs.get(i).exit() + " " + runs.get(i).out())
                        .as("%s on %s", id, board)
                        .isEqualTo("0 " + new ShippedSearch(Problem.P15644, board, slip, Long.MAX_VALUE).output());
                firstFailure =
                        Verifier.verify(Problem.P15644, board, runs.get(i).out())
                                        .isAccepted()
                                ? firstFailure
                                : i;
            }
            assertThat(firstFailure).as("some board exposes %s", id).isLessThan(cases.size());
            for (Map.Entry<Integer, Map<String, String>> files : packages.entrySet()) {
                String shipped = files.getValue().getOrDefault("solutions/wrong_answer/" + slip.file(rules), "");
                assertThat(shipped.contains("MISTAKE = \"" + id + "\""))
                        .as(id)
                        .isEqualTo(firstFailure < files.getKey());
            }
        }
    }

    @Test
    void theValidatorFollowsTheRulesTheCountAndASubtasksSide() throws Exception {
        String small = "3 6\n######\n#RR.O#\n######\n";
        String wide = "3 12\n############\n#RRB......O#\n############\n";
        List<Trial> inputs = Stream.of(
                        "1\n" + small,
                        "2\n" + small + wide,
                        small,
                        "0\n",
                        "01\n" + small,
                        "2\n" + small,
                        "1\n" + small + small,
                        "3\n" + small.repeat(3),
                        "1\n" + small.replace("RR", "R."),
                        "1\n" + wide.replace("B.", "BB"))
                .map(input -> new Trial(input, ""))
                .toList();
        PosedProblem posed = new PosedProblem(Problem.EXACT, Rules.parse("reds=2,blues=0..1,side=12"), 2);
        Path validator = programs.build("validator.py", new ShippedPrograms(posed).validator(Protocol.TESTLIB));
        assertThat(programs.run(validator, inputs, "IN")).map(Run::exit).containsExactly(0, 0, 3, 3, 3, 3, 3, 3, 3, 3);
        assertThat(programs.run(validator, inputs.subList(0, 2), "IN --side 11"))
                .map(Run::exit)
                .containsExactly(0, 3);
        List<Trial> withAndWithoutBlue = List.of(
                new Trial("1\n3 6\n######\n#RROB#\n######\n", ""), new Trial("1\n3 6\n######\n#RRO.#\n######\n", ""));
        assertThat(programs.run(validator, withAndWithoutBlue, "IN --reds 1..2 --blues 0"))
                .map(Run::exit)
                .containsExactly(3, 0);
    }

    @Test
    void theValidatorTakesOnlyByteExactOfficialInputs() throws Exception {
        String good = Board.parse(Packages.TWO_PATHS).toText();
        List<String> inputs = new ArrayList<>(List.of(
                "",
                good.replace("\n", "\r\n"),
                good + good,
                Board.parse("###########/#R.B.O....#/###########").toText()));
        for (int at = 0; at <= good.length(); at++) {
            for (String piece : List.of("", " ", "\n", "0", "+", ".", "#", "R", "o", "\0", "\u00ff")) {
                inputs.add(good.substring(0, at) + piece + good.substring(at));
                inputs.add(good.substring(0, at) + piece + good.substring(Math.min(at + 1, good.length())));
            }
        }
        Path validator = programs.build(
                "validator.py",
                new ShippedPrograms(new PosedProblem(Problem.EXACT, Rules.CLASSIC, 0)).validator(Protocol.KATTIS));
        List<Run> runs = programs.run(
                validator, inputs.stream().map(input -> new Trial(input, "")).toList(), "IN");
        for (int i = 0; i < inputs.size(); i++) {
            assertThat(runs.get(i).exit()).as("%s", inputs.get(i)).isEqualTo(isExact(inputs.get(i)) ? 42 : 43);
        }
    }

    private static boolean isExact(String input) {
        try {
            Board board = Board.parse(input);
            return board.isOfficial() && board.toText().equals(input);
        } catch (InputException invalid) {
            return false;
        }
    }

    private static List<String> named(Map<String, String> files, String pattern) {
        return files.keySet().stream().filter(name -> name.matches(pattern)).toList();
    }

    private static List<Run> run(Map<String, String> files, String name, List<Trial> trials, String call)
            throws Exception {
        return programs.run(programs.build(name, files.get(name)), trials, call);
    }

    private static List<Trial> answers(Map<String, String> files, String solution, List<Trial> data) throws Exception {
        List<Run> runs = run(files, solution, data, "IN");
        assertThat(runs).allMatch(run -> run.exit() == 0);
        return IntStream.range(0, data.size())
                .mapToObj(i -> new Trial(data.get(i).in(), runs.get(i).out()))
                .toList();
    }
}
