package dev.marblesmith.verifier.internal.code;

import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.Solution;
import dev.marblesmith.internal.text.Quoting;
import dev.marblesmith.verifier.Hint;
import dev.marblesmith.verifier.internal.Tokens;
import dev.marblesmith.verifier.internal.diagnosis.RunBudget;
import dev.marblesmith.verifier.internal.evidence.Hints;
import dev.marblesmith.verifier.internal.evidence.JudgedProgram;
import dev.marblesmith.verifier.internal.evidence.SmallBoards;
import dev.marblesmith.verifier.internal.evidence.Trial;
import dev.marblesmith.verifier.internal.process.Executables;
import dev.marblesmith.verifier.internal.process.ProcessResult;
import dev.marblesmith.verifier.internal.toolchain.Build;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Notices a program that opens a file in place of stdin or stdout. The source suggests a name, and runs with that file
 * supplied or read back confirm it.
 */
public final class OwnFiles {
    private static final Pattern OPENS = Pattern.compile(
            "(?:\\b(?:f?open|freopen|File|File(?:Reader|Writer|InputStream|OutputStream)|Print(?:Writer|Stream)|Stream(?:Reader|Writer)|(?:read|write)FileSync|Paths?\\.(?:of|get))"
                    + "|\\b[io]?fstream\\s++\\w++|\\bf(?:re)?open_s)\\s*+[({](?:&\\w++,)?\\s*+r?[\"']([^\"'\\n]{1,200})[\"'][^;)]*+");
    private static final Pattern WRITES =
            Pattern.compile("[\"'][wa][bt+]*+[\"']|stdout|Writer|Output|Print|ofstream|writeFile");
    private static final Pattern COMMENT = Pattern.compile("\\s*+(?://|#|/?\\*).*+");
    private static final int MOST_NAMES = 3;

    private static final String SUPPLY = "mkdir -p -- \"$(dirname -- \"$0\")\" && cat > \"$0\" && exec \"$@\" < \"$0\"";
    private static final String READ_BACK = "\"$@\" > /dev/null && cat -- \"$0\"";

    private record Opening(SourceLine line, String name, boolean writes) {
        /** Only a name inside the run's own folder may be written or read. */
        boolean isLocal() {
            return !name.startsWith("/") && !name.contains("..");
        }
    }

    private final JudgedProgram program;
    private final ProgramText text;
    private final Problem problem;

    public OwnFiles(JudgedProgram program, ProgramText text, Problem problem) {
        this.program = program;
        this.text = text;
        this.problem = problem;
    }

    public List<Hint> find(SmallBoards boards) {
        List<Opening> openings = text.lines()
                .filter(line -> !COMMENT.matcher(line.text()).matches())
                .flatMap(line -> OPENS.matcher(line.text())
                        .results()
                        .map(found -> new Opening(
                                line,
                                found.group(1).replace("\\\\", "\\"),
                                WRITES.matcher(found.group()).find())))
                .filter(each -> !each.name.contains("dev/std") && (each.writes || !each.name.equals(Build.INPUT_FILE)))
                .limit(MOST_NAMES)
                .toList();
        if (openings.isEmpty() || Executables.find("sh").isEmpty()) {
            return List.of();
        }
        List<Solution> two = unlike(boards.varied());
        if (two.size() < 2) {
            return List.of();
        }
        List<Hint> hints = new ArrayList<>();
        Build.Ready build = program.build();
        List<ProcessResult> plain = run(build, two);
        if (isRight(plain, two)) {
            return List.of();
        }
        for (Opening input : openings) {
            if (!input.writes && hints.isEmpty() && needs(input, plain, two)) {
                hints.add(hint("own-input-file", input));
                build = input.isLocal() ? build.throughShell(SUPPLY, input.name) : build;
            }
        }
        for (Opening output : openings) {
            if (output.writes
                    && output.isLocal()
                    && run(build, two).stream().allMatch(run -> run.out().isBlank())
                    && run(build.throughShell(READ_BACK, output.name), two).stream()
                            .allMatch(run -> run.succeeded() && holdsNumber(run.out()))) {
                hints.add(hint("own-output-file", output));
                break;
            }
        }
        return hints;
    }

    /** Debug output may go to the same file, ahead of the answer. */
    private static boolean holdsNumber(String output) {
        return output.lines().anyMatch(line -> Tokens.isInteger(line.strip().split("\\s", -1)[0]));
    }

    /** Two boards that differ in answer and in size, so that any program that reads them tells them apart. */
    private List<Solution> unlike(List<Solution> boards) {
        return Stream.concat(
                        boards.stream().limit(1),
                        boards.stream()
                                .filter(each -> problem.expectedNumber(each) != problem.expectedNumber(boards.get(0))
                                        && each.board().toText().length()
                                                > boards.get(0).board().toText().length() + 4)
                                .limit(1))
                .toList();
    }

    private boolean needs(Opening input, List<ProcessResult> plain, List<Solution> boards) {
        boolean crashes = plain.stream().noneMatch(ProcessResult::succeeded);
        // The name is in a stack trace whenever its line is, so only the runtime's own complaint counts.
        if (crashes && plain.stream().allMatch(run -> run.err().lines().anyMatch(line -> isComplaint(line, input)))) {
            return true;
        }
        // The file may be one that cannot be supplied, and the program may fail even with it. So it is enough that the
        // line takes stdin away, and that stdin is left unread.
        boolean losesStdin = input.line.text().matches("\\s*+freopen.*stdin.*")
                && (crashes || areAlike(plain))
                && text.lines().noneMatch(line -> line.text().matches("\\s*+#\\s*+if.*|.*/\\*.*"))
                && (input.isLocal() || !new File(input.name).exists())
                && UnreadInput.leavesUnread(program, boards.get(0).board());
        if (losesStdin || !input.isLocal()) {
            return losesStdin;
        }
        List<ProcessResult> supplied = run(program.build().throughShell(SUPPLY, input.name), boards);
        return isRight(supplied, boards)
                || (supplied.stream().allMatch(ProcessResult::succeeded)
                        && (crashes || (areAlike(plain) && !areAlike(supplied))));
    }

    private static boolean isComplaint(String line, Opening input) {
        String lastPart = input.name.replaceFirst(".*[/\\\\]", "");
        return line.contains(lastPart) && line.matches("(?i).*(?:no such file|NoSuchFile|FileNotFound).*");
    }

    private boolean isRight(List<ProcessResult> runs, List<Solution> boards) {
        return IntStream.range(0, runs.size())
                .allMatch(i -> runs.get(i).succeeded()
                        && new Trial(
                                        problem,
                                        boards.get(i),
                                        Trial.Ending.ANSWERED,
                                        runs.get(i).out())
                                .passed());
    }

    private static boolean areAlike(List<ProcessResult> runs) {
        return runs.get(0).out().equals(runs.get(1).out());
    }

    private List<ProcessResult> run(Build.Ready build, List<Solution> boards) {
        return boards.stream()
                .map(each -> program.run(build, each.board(), RunBudget.LONGEST_RUN_MILLIS))
                .toList();
    }

    private static Hint hint(String id, Opening opening) {
        return Hints.of(id, id, opening.line.phrase(), Quoting.printable(opening.name));
    }
}
