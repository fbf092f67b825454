package dev.marblesmith.formats.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.Rules;
import dev.marblesmith.engine.Solution;
import dev.marblesmith.engine.TestCase;
import dev.marblesmith.formats.export.Programs.Run;
import dev.marblesmith.formats.export.Programs.Trial;
import dev.marblesmith.formats.export.internal.programs.Protocol;
import dev.marblesmith.formats.export.internal.programs.ShippedPrograms;
import dev.marblesmith.formats.export.internal.statement.PosedProblem;
import dev.marblesmith.internal.text.Quoting;
import dev.marblesmith.verifier.CaseResult;
import dev.marblesmith.verifier.Verdict;
import dev.marblesmith.verifier.Verifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds the C++ and Python checkers against the Java verifier. */
class CheckersTest {
    private static final List<String> CHECKERS = List.of("checker.cpp", "checker.py");
    private static final List<String> PIECES = List.of(
            "",
            " ",
            "\n",
            "\r\n",
            "\t",
            "\u000b",
            "\f",
            "\u001c",
            "\u0085",
            "\u00a0",
            "\u00ef\u00bb\u00bf",
            "\0",
            "\u00ff",
            "0",
            "1",
            "-",
            "+",
            "-1",
            "-0",
            ".0",
            "_",
            "L",
            "U",
            "l",
            "x",
            "NaN",
            "4294967297",
            "18446744073709551617",
            "\nstatus(1)");
    private static final int FEW = 200;
    private static final int MANY = 2000;

    @TempDir
    static Path folder;

    private static Programs programs;

    @BeforeEach
    void prepare() throws Exception {
        if (programs == null) {
            programs = new Programs(folder);
        }
    }

    @ParameterizedTest
    @EnumSource(value = Protocol.class, names = "HUSTOJ", mode = EnumSource.Mode.EXCLUDE)
    void eachProtocolGivesTheVerifiersVerdicts(Protocol protocol) throws Exception {
        compare(Problem.P15644, protocol, FEW);
    }

    @Tag("sweep")
    @ParameterizedTest
    @EnumSource(Protocol.class)
    void eachProtocolGivesTheVerifiersVerdictsOnManyOutputs(Protocol protocol) throws Exception {
        compare(Problem.P15644, protocol, MANY);
    }

    @Tag("sweep")
    @ParameterizedTest
    @EnumSource(value = Problem.class, names = "P15644", mode = EnumSource.Mode.EXCLUDE)
    void eachProblemGetsTheVerifiersVerdicts(Problem problem) throws Exception {
        compare(problem, Protocol.TESTLIB, problem.printsPath() ? MANY : 400);
    }

    @Tag("sweep")
    @Test
    void dmojGetsTheVerifiersVerdictsAndThePoints() throws Exception {
        List<Trial> trials = trials(Problem.P15644, MANY);
        List<Run> runs = programs.run(build("checker.py", Problem.P15644, Protocol.TESTLIB), trials, "DMOJ");
        for (int i = 0; i < trials.size(); i++) {
            boolean right = verify(Problem.P15644, trials.get(i)).verdict() == Verdict.AC;
            assertThat(runs.get(i).exit() + " " + runs.get(i).out()).isEqualTo(right ? "0 7" : "1 0");
        }
    }

    @ParameterizedTest
    @CsvSource({"TESTLIB,3", "KATTIS,1", "QINGDAO,255", "CMS,1"})
    void aBrokenInputIsTheJurysFault(Protocol protocol, int exit) throws Exception {
        List<Trial> trials = Stream.of(
                        "",
                        "\u00ff",
                        "0 0",
                        "3 5 ##### #BRO. #####",
                        "3 5 ##.## #BRO# #####",
                        "3 5 ##### #BBO# #####",
                        "4 5 ##### #BRO# #####",
                        "3 6 ##### #BRO# #####")
                .map(input -> new Trial(input, "-1\n"))
                .toList();
        for (String name : CHECKERS) {
            Path checker = build(name, Problem.P15644, protocol);
            assertThat(programs.run(checker, trials, call(protocol))).allMatch(run -> run.exit() == exit);
            assertThat(programs.run(checker, trials, "NONE")).allMatch(run -> run.exit() == exit);
        }
    }

    @Test
    void testlibsOptionsAndReportFileWorkInARealProcess() throws Exception {
        String in = Files.writeString(
                        folder.resolve("a board"),
                        Board.parse(Packages.TWO_PATHS).toText())
                .toString();
        String out = Files.writeString(folder.resolve("an output"), "2 RD").toString();
        for (String name : CHECKERS) {
            Path report = folder.resolve(name + ".xml");
            List<String> command = new ArrayList<>(name.endsWith(".py") ? List.of("python3") : List.of());
            command.add(build(name, Problem.P15644, Protocol.TESTLIB).toString());
            command.addAll(List.of("--testset", "tests", in, out, out, report.toString(), "-appes", "--group", "1"));
            assertThat(Programs.execute(command)).startsWith("ok ");
            assertThat(report).content().contains("<result outcome = \"accepted\">");
        }
    }

    /** HUSTOJ passes the input, the answer and the output, and takes exit 0 for acceptance. */
    @Tag("sweep")
    @ParameterizedTest
    @EnumSource(value = Protocol.class, names = "HUSTOJ", mode = EnumSource.Mode.EXCLUDE)
    void noCheckerAcceptsAWrongOutputInHustojsOrder(Protocol protocol) throws Exception {
        Path run = Files.createTempDirectory(folder, "hustoj");
        Path answer = Files.writeString(run.resolve("1.out"), "2\nDR\n");
        List<String> outputs = List.of("garbage", "", "2 LL", "2 RD");
        for (int i = 0; i < outputs.size(); i++) {
            Files.writeString(Files.createDirectory(run.resolve("run" + i)).resolve("user.out"), outputs.get(i));
        }
        List<Trial> boards = Collections.nCopies(
                outputs.size(), new Trial(Board.parse(Packages.TWO_PATHS).toText(), ""));
        for (String name : CHECKERS) {
            assertThat(programs.run(
                            build(name, Problem.P15644, protocol),
                            boards,
                            "NONE IN " + answer + " " + run + "/runNUMBER/user.out"))
                    .map(each -> each.exit() == 0)
                    .containsExactly(false, false, false, protocol != Protocol.KATTIS);
        }
    }

    @Tag("sweep")
    @ParameterizedTest
    @CsvSource({"'reds=2,blues=0..2,holes=1..2,cap=4', true", "'reds=1..3,blues=0..2,goal=stop,side=12', false"})
    void underOtherRulesAFileOfBoardsGetsTheVerifiersVerdict(String rulesText, boolean alwaysSolves) throws Exception {
        PosedProblem posed = new PosedProblem(Problem.P15644, Rules.parse(rulesText), 2);
        Random random = new Random(2);
        List<Trial> trials = new ArrayList<>();
        List<Boolean> right = new ArrayList<>();
        Path answers = Files.createTempDirectory(folder, "answers");
        for (List<Solution> file : posed.files(Packages.cases(80, posed.rules()).stream()
                .map(TestCase::solution)
                .toList())) {
            for (String output : outputs(posed.problem(), file.get(1), random)) {
                Files.writeString(answers.resolve(trials.size() + ".ans"), posed.output(file));
                trials.add(new Trial(posed.input(file), posed.output(file.subList(0, 1)) + output));
                right.add(Verifier.verify(posed.problem(), file.get(1).board(), output)
                                .verdict()
                        == Verdict.AC);
            }
        }
        assertThat(right).contains(true, false);
        for (String name : CHECKERS) {
            Path checker =
                    programs.build(name, new ShippedPrograms(posed).checker(name, Protocol.HUSTOJ, alwaysSolves));
            for (String call : List.of("NONE IN OUT", "NONE IN " + answers + "/NUMBER.ans OUT")) {
                assertThat(programs.run(checker, trials, call))
                        .map(Run::exit)
                        .isEqualTo(right.stream().map(each -> each ? 0 : 1).toList());
            }
        }
    }

    @Tag("sweep")
    @Test
    void aCheckerThatTrustsTheJuryBlamesItWhenItIsBeaten() throws Exception {
        ShippedPrograms shipped = new ShippedPrograms(new PosedProblem(Problem.EXACT, Rules.CLASSIC, 0));
        List<Trial> best = List.of(new Trial(Board.parse(Packages.TWO_PATHS).toText(), "2 DR"));
        for (String name : CHECKERS) {
            Path checker = programs.build(name, shipped.checker(name, Protocol.TESTLIB, false));
            for (String jury : List.of("-1", "3 DDR")) {
                Path answer = Files.writeString(folder.resolve("jury"), jury);
                assertThat(programs.run(checker, best, "NONE IN OUT " + answer)
                                .get(0)
                                .err())
                        .startsWith("FAIL the output beats");
            }
        }
    }

    private static Path build(String name, Problem problem, Protocol protocol) throws Exception {
        return programs.build(
                name, new ShippedPrograms(new PosedProblem(problem, Rules.CLASSIC, 0)).checker(name, protocol, true));
    }

    /** The jury's answer is never a real file, since a checker must not need it. */
    private static String call(Protocol protocol) {
        return switch (protocol) {
            case TESTLIB -> "NONE IN OUT absent";
            case KATTIS -> "OUT IN absent FOLDER case_sensitive";
            case QINGDAO -> "NONE IN OUT";
            case HUSTOJ -> "NONE IN absent OUT";
            case CMS -> "NONE IN absent OUT";
        };
    }

    private static void compare(Problem problem, Protocol protocol, int count) throws Exception {
        List<Trial> trials = trials(problem, count);
        List<CaseResult> results =
                trials.stream().map(trial -> verify(problem, trial)).toList();
        for (Verdict verdict : List.of(Verdict.AC, Verdict.WA, Verdict.PE)) {
            assertThat(results)
                    .filteredOn(result -> result.verdict() == verdict)
                    .hasSizeGreaterThan(count / 20);
        }
        if (problem.printsPath()) {
            assertThat(results.stream().flatMap(result -> result.reason().stream()))
                    .contains("wrong-count", "not-optimal", "length-mismatch", "blue-fell", "red-not-in-hole")
                    .contains("moves-after-win", "missing-answer", "lower-case", "number-format", "extra-output");
        }
        List<Run> cpp = programs.run(build("checker.cpp", problem, protocol), trials, call(protocol));
        List<Run> python = programs.run(build("checker.py", problem, protocol), trials, call(protocol));
        for (int i = 0; i < trials.size(); i++) {
            Run run = cpp.get(i);
            String trial = Quoting.printable(Quoting.shorten(trials.get(i).toString(), 300));
            assertThat(python.get(i)).as("%s", trial).isEqualTo(run);
            assertThat(run.exit() + "|" + run.out() + "|" + run.err() + "|" + run.judgeMessage())
                    .as("%s", trial)
                    .matches(expected(protocol, results.get(i).verdict()));
        }
    }

    /** A pattern for the exit code, stdout, stderr and judge's message. A message has no room for a Hydro command. */
    private static String expected(Protocol protocol, Verdict verdict) {
        boolean right = verdict == Verdict.AC;
        String form = switch (protocol) {
            case TESTLIB ->
                right ? "0||ok @|" : verdict == Verdict.WA ? "1||wrong answer @|" : "2||wrong output format @|";
            case KATTIS -> right ? "42|||@" : "43|||@";
            case QINGDAO, HUSTOJ -> right ? "0|@||" : "1|@||";
            case CMS -> right ? "0|1\\.0\n|@|" : "0|0\\.0\n|@|";
        };
        return form.replace("|", "\\|").replace("@", "[\\w ,']+\n");
    }

    private static CaseResult verify(Problem problem, Trial trial) {
        return Verifier.verify(problem, Board.parse(trial.in()), trial.out());
    }

    private static List<Trial> trials(Problem problem, int count) {
        Random random = new Random(15644);
        List<Trial> trials = new ArrayList<>();
        for (String huge : List.of("9".repeat(300_000), "300000 " + "LR".repeat(150_000), "1 ".repeat(150_000))) {
            trials.add(new Trial(Board.parse(Packages.TWO_PATHS).toText(), huge));
        }
        for (Iterator<TestCase> cases = Packages.cases(count / 10).iterator(); trials.size() < count; ) {
            Solution solution = cases.next().solution();
            for (String output : outputs(problem, solution, random)) {
                trials.add(new Trial(solution.board().toText(), output));
            }
        }
        return trials;
    }

    private static List<String> outputs(Problem problem, Solution solution, Random random) {
        String right = problem.expectedOutput(solution);
        String path = solution.optimalPaths()
                .limit(5)
                .reduce((first, second) -> second)
                .orElse("L");
        int at = random.nextInt(right.length() + 1);
        byte[] noise = new byte[random.nextInt(30)];
        random.nextBytes(noise);
        return List.of(
                right.replace("\n", piece(random, 7)),
                problem.printsPath() ? counted(path) : right,
                counted(path.charAt(0) + path),
                counted(path + "LRUD".charAt(random.nextInt(4))),
                counted(random.ints(1 + random.nextInt(6), 0, 4)
                        .mapToObj(way -> "LRUD".substring(way, way + 1))
                        .collect(Collectors.joining())),
                (random.nextInt(13) - 1) + (random.nextBoolean() ? "" : " " + path),
                random.nextBoolean() ? right.toLowerCase(Locale.ROOT) : path.length() + "\n",
                right.substring(0, at) + piece(random, PIECES.size()) + right.substring(at),
                piece(random, PIECES.size()) + right.substring(0, random.nextBoolean() ? at : right.length()),
                new String(noise, StandardCharsets.ISO_8859_1));
    }

    private static String piece(Random random, int among) {
        return PIECES.get(random.nextInt(among));
    }

    private static String counted(String path) {
        return path.length() + "\n" + path + "\n";
    }
}
