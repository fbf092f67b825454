package dev.marblesmith.formats.export.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.InputException;
import dev.marblesmith.engine.ProgressListener;
import dev.marblesmith.engine.Solution;
import dev.marblesmith.engine.Solver;
import dev.marblesmith.engine.TestCase;
import dev.marblesmith.formats.export.internal.statement.PieceLimit;
import dev.marblesmith.formats.export.internal.statement.PosedProblem;
import dev.marblesmith.internal.concurrent.Tasks;
import dev.marblesmith.internal.hash.Hashes;
import dev.marblesmith.internal.hash.LongHashSet;
import dev.marblesmith.internal.text.Plural;
import dev.marblesmith.internal.text.Quoting;
import java.io.IOException;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a set once: refuses what breaks the statement's limits, picks the samples, and puts the rest into files. */
public final class CaseCollector {
    /** Hears of each input file. */
    public interface Listener {
        /** The group is null for a sample that is judged apart. */
        void file(List<TestCase> cases, @Nullable Group group);
    }

    private static final int CASES_NAMED = 10;

    private final Settings settings;
    private final JudgeTraits judge;
    private final PosedProblem posed;
    private final CaseStore store;
    private final Listener listener;
    private final MessageDigest identity = Hashes.sha256();
    private final Map<Board, Solution> samples = new LinkedHashMap<>();
    private final Map<Group, List<TestCase>> unfilled = new LinkedHashMap<>();
    private final LongHashSet seen = new LongHashSet();
    private final List<String> firstOversize = new ArrayList<>();
    private final Set<String> groupsRead = new HashSet<>();
    private long read;
    private long oversize;
    private long repeats;

    public CaseCollector(Settings settings, JudgeTraits judge, CaseStore store, Listener listener) {
        this.settings = settings;
        this.judge = judge;
        this.store = store;
        this.listener = listener;
        posed = settings.posed();
    }

    /** Reads the cases, of which there may be none, and returns the statement that goes with them. */
    public FullStatement read(Iterator<TestCase> cases, ProgressListener progress) throws IOException {
        identity.update(String.join("\n", judge.id(), posed.problem().id(), FullStatement.titleOf(settings))
                .getBytes(UTF_8));
        if (!settings.rules.isClassic() || settings.boardsPerFile > 0) {
            identity.update((settings.rules + "\n" + settings.boardsPerFile).getBytes(UTF_8));
        }
        for (Board board : sampleBoards()) {
            if (fits(board, "sample " + (samples.size() + oversize + 1))) {
                samples.put(board, Solver.solve(board));
            }
        }
        while (cases.hasNext()) {
            Tasks.stopIfInterrupted();
            TestCase next = cases.next();
            read++;
            groupsRead.add(next.group());
            if (fits(next.board(), "case " + Quoting.quote(next.id())) && oversize == 0) {
                take(next);
            }
            progress.update(read, -1);
        }
        refuseOversize();
        for (Group group : List.copyOf(unfilled.keySet())) {
            flush(group);
        }
        List<List<Solution>> sampleFiles = posed.files(List.copyOf(samples.values()));
        if (judge.judgesSamplesApart()) {
            sampleFiles.forEach(file -> listener.file(
                    file.stream()
                            .map(each -> TestCase.builder(each).id("sample").build())
                            .toList(),
                    null));
        }
        return new FullStatement(settings, sampleFiles, store.groups(), points());
    }

    private List<Board> sampleBoards() {
        if (!judge.features().contains(Feature.SAMPLES) && !settings.publicOnly) {
            return List.of();
        }
        return settings.sampleBoards == null ? SampleBoards.of(posed) : settings.sampleBoards.apply(settings.rules);
    }

    private boolean fits(Board board, String name) {
        if (!board.rules().equals(settings.rules)) {
            throw new InputException(
                    InputException.INVALID_BOARD,
                    name + " is under the rules " + board.rules().name() + ", but the problem's are "
                            + settings.rules.name(),
                    0,
                    0);
        }
        boolean fits = settings.rules.allows(board.size());
        if (!fits && oversize++ < CASES_NAMED) {
            firstOversize.add(name + " is " + board.size());
        }
        return fits;
    }

    private void take(TestCase testCase) throws IOException {
        Board board = testCase.board();
        if (judge.judgesSamplesApart() && !seen.add(Hashes.of(board.toText()))) {
            repeats++;
            return;
        }
        if (samples.size() < settings.samplesFromSet) {
            samples.put(board, testCase.solution());
        }
        identity.update(board.toText().getBytes(UTF_8));
        if (!judge.judgesSamplesApart() || !samples.containsKey(board)) {
            Group group = store.group(testCase.group());
            group.limits = settings.limitsOf(group.name);
            requireWithinLimits(testCase, group);
            List<TestCase> file = unfilled.computeIfAbsent(group, key -> new ArrayList<>());
            file.add(testCase);
            if (file.size() == posed.fileSize()) {
                flush(group);
            }
        }
    }

    /** A set may have been edited or merged since its groups' rules were recorded, and the statement must stay true. */
    private static void requireWithinLimits(TestCase testCase, Group group) {
        for (PieceLimit limit : group.limits) {
            if (!limit.allows(testCase.board())) {
                throw new InputException(
                        InputException.INVALID_BOARD,
                        "case " + Quoting.quote(testCase.id()) + " breaks "
                                + limit.piece().key() + "=" + limit.count() + ", which the set records for its group "
                                + Quoting.quote(group.name),
                        0,
                        0);
            }
        }
    }

    private void flush(Group group) throws IOException {
        List<TestCase> file = Objects.requireNonNull(unfilled.remove(group));
        store.add(group, file, posed);
        listener.file(file, group);
    }

    /** The points of each group, or none if the judge does not score. */
    private List<Integer> points() {
        List<String> names = store.groups().stream().map(group -> group.name).toList();
        if (names.isEmpty() || !judge.scores(settings)) {
            return List.of();
        }
        // A group with no points may have gone whole into the samples, and a selection may have left any group out.
        Stream<String> excused = settings.recordedPoints.entrySet().stream()
                .filter(group -> group.getValue() == 0 || !groupsRead.contains(group.getKey()))
                .map(Map.Entry::getKey);
        List<Integer> points = settings.points
                .of(Stream.concat(names.stream(), excused).distinct().toList())
                .subList(0, names.size());
        if (points.stream().allMatch(each -> each == 0)) {
            throw new InputException("bad-points", "none of the groups that have points has a case", 0, 0);
        }
        return points;
    }

    private void refuseOversize() {
        if (oversize > 0) {
            String allowed = settings.rules.isClassic()
                    ? "a package takes only official boards, with sides from 3 to 10"
                    : "the rules allow sides from 3 to " + settings.rules.side();
            throw new InputException(
                    InputException.INVALID_BOARD,
                    allowed + ", but " + String.join(", ", firstOversize)
                            + (oversize > CASES_NAMED ? ", and " + (oversize - CASES_NAMED) + " more" : ""),
                    0,
                    0);
        }
    }

    /** Refuses a set that leaves a judge nothing to run, and notes what was left out. */
    public void requireCases(Consumer<String> notes) {
        if (store.size() == 0) {
            throw new InputException(
                    "no-board",
                    read == 0
                            ? "there are no cases to export"
                            : "every board is a sample, and " + judge.id()
                                    + " needs a secret case; choose fewer samples",
                    0,
                    0);
        }
        if (judge.scores(settings)) {
            settings.recordedPoints.forEach((group, points) -> {
                if (points > 0 && !groupsRead.contains(group)) {
                    notes.accept("left out the " + Plural.of(points, "point") + " of group " + Quoting.quote(group)
                            + ", which has no case");
                }
            });
        }
        if (read > 0 && samples.size() < settings.samplesFromSet) {
            notes.accept(
                    "there are boards for only " + samples.size() + " of the " + settings.samplesFromSet + " samples");
        }
        if (repeats > 0) {
            notes.accept("left out " + Plural.of(repeats, "repeated board") + ", since the tools for " + judge.id()
                    + " warn of identical inputs");
        }
    }

    /** The same for the same target, problem, title and cases. It can be asked for once. */
    public UUID uuid() {
        return UUID.nameUUIDFromBytes(identity.digest());
    }
}
