package dev.marblesmith.formats.picture;

import dev.marblesmith.engine.mistake.Mistake;
import dev.marblesmith.formats.internal.json.AccuracyRow;
import dev.marblesmith.formats.picture.internal.CaptionedPath;
import dev.marblesmith.formats.picture.internal.Labels;
import dev.marblesmith.formats.picture.internal.page.PageData;
import dev.marblesmith.formats.picture.internal.page.PageShell;
import dev.marblesmith.verifier.CaseResult;
import dev.marblesmith.verifier.Report;
import dev.marblesmith.verifier.Verdict;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Collects results and writes them as one self-contained web page, which replays each submitted path beside an optimal
 * one. Not thread-safe.
 *
 * <p>Memory does not grow with the run. All results are counted, but the page keeps only the first 1,000 failures and
 * the first 1,000 accepted cases, or fewer if they are large, and beyond that the first few of each verdict. It lists
 * failures first, and says what it left out.
 */
public final class ReportPage {
    private static final int MOST_CASES = 1000;
    private static final int MOST_CHARACTERS = 2_000_000;
    private static final int ALWAYS_KEPT = 10;

    /** These hints name the fault itself, so they come before the likely mistakes. */
    private static final Set<String> EXPLAIN_OUTRIGHT = Set.of(
            "debug-output",
            "extra-output",
            "two-answers",
            "no-number",
            "path-spelling",
            "crash-at",
            "own-input-file",
            "own-output-file",
            "other-problem",
            "wrong-language",
            "language-standard",
            "class-name",
            "package-line",
            "input-form",
            "constant-answer",
            "unread-input",
            "one-tilt-only",
            "never-runs",
            "stuck-at",
            "memory-fault");

    /** These tell where to look, and follow the mistakes. Any other hint is about the run, and comes last. */
    private static final Set<String> NARROW_DOWN = Set.of("miscount", "wrong-tilt", "only-when");

    /** Results are kept as the page's text, since one of them can hold on to a megabyte of directions. */
    private static final class KeptResults {
        final List<String> cases = new ArrayList<>();
        long characters;

        boolean hasRoom() {
            return cases.size() < MOST_CASES && characters < MOST_CHARACTERS;
        }
    }

    private record Note(String heading, String text, boolean listing) {}

    private record Summary(
            String title,
            String problem,
            boolean capped,
            String verdict,
            @Nullable String message,
            long passed,
            long total,
            Map<Verdict, Long> counts,
            @Nullable Long timeMs,
            @Nullable Long memoryKb,
            List<AccuracyRow> byDepth,
            Optional<Map<Integer, Double>> passAtK,
            List<Note> notes,
            Map<String, String> labels,
            PageData.@Nullable JudgedCase counterexample) {}

    private final String title;
    private final Locale language;
    private final Labels labels;
    private final KeptResults failed = new KeptResults();
    private final KeptResults accepted = new KeptResults();
    private final Map<Verdict, Long> counts = new EnumMap<>(Verdict.class);
    private final List<Note> notes = new ArrayList<>();
    private PageData.@Nullable JudgedCase counterexample;
    private long slowest = -1;
    private long largest = -1;

    /** Starts a page, in Korean for a Korean locale and else in English. The title names what was checked. */
    public ReportPage(String title, Locale language) {
        this.title = title;
        this.language = language;
        labels = new Labels(language);
    }

    /** Counts a result without showing its board, and returns how many have had its verdict. */
    long count(CaseResult result) {
        slowest = Math.max(slowest, result.timeMillis().orElse(-1));
        largest = Math.max(largest, result.memoryKilobytes().orElse(-1));
        return counts.merge(result.verdict(), 1L, Long::sum);
    }

    /** Counts a result, and keeps it if there is room. */
    public void add(CaseResult result) {
        long nth = count(result);
        KeptResults kept = result.isAccepted() ? accepted : failed;
        if (nth <= ALWAYS_KEPT || kept.hasRoom()) {
            String encoded = PageShell.encode(PageData.of(result, language));
            labels.add(result);
            kept.cases.add(encoded);
            kept.characters += encoded.length();
        }
    }

    /** Sets the failure that the page opens on, such as a shrunk board. It is not counted as a case. */
    public void counterexample(CaseResult result) {
        labels.add(result);
        counterexample = PageData.of(result, language);
    }

    /** Adds prose before the cases, such as a likely mistake and its fix. Several lines get a fixed-width font. */
    public void note(String heading, String text) {
        addNote(heading, text, false);
    }

    /** Adds a note in a fixed-width font, such as a compiler's output. */
    public void listing(String heading, String text) {
        addNote(heading, text, true);
    }

    private void addNote(String heading, String text, boolean listing) {
        notes.add(new Note(PageData.name(heading), PageData.text(text), listing));
    }

    /**
     * Adds the cases that the report kept, and writes the page with the report's totals and findings: its
     * counterexample, likely mistakes, stderr, compiler output and hints. A finding that was added by hand is not shown
     * again. This neither closes nor flushes the writer, which must encode UTF-8.
     */
    public void finish(Report report, Writer out) throws IOException {
        report.cases().forEach(this::add);
        addFindings(report);
        PageShell page = new PageShell(out, language, "accuracy", "report");
        for (KeptResults kept : List.of(failed, accepted)) {
            for (String encoded : kept.cases) {
                page.add(encoded);
            }
        }
        page.finish(new Summary(
                PageData.name(title),
                report.problem().id(),
                report.problem().cap().isPresent(),
                report.verdict().name(),
                report.message()
                        .map(message -> PageData.text(message.in(language)))
                        .orElse(null),
                report.passed(),
                report.total(),
                counts,
                slowest < 0 ? null : slowest,
                largest < 0 ? null : largest,
                AccuracyRow.of(report),
                AccuracyRow.passAtK(report.accuracy()),
                notes,
                labels.used(),
                counterexample));
    }

    private void addFindings(Report report) {
        if (counterexample == null) {
            report.counterexample().ifPresent(this::counterexample);
        }
        List<Note> byHand = List.copyOf(notes);
        Predicate<String> isNew =
                text -> byHand.stream().noneMatch(note -> note.text().contains(PageData.text(text)));
        addHints(report, EXPLAIN_OUTRIGHT::contains, isNew);
        int named = report.likelyMistakes().size();
        String heading =
                named == 1 ? "likely-mistake" : report.allMistakesApply() ? "joint-mistake" : "possible-mistake";
        for (Mistake mistake : report.likelyMistakes()) {
            String explanation = mistake.explanation(language);
            if (isNew.test(explanation)) {
                note(
                        say(heading, mistake.id(), named, mistake.title(language)),
                        say("explanation-and-fix", explanation, mistake.fix(language)));
            }
        }
        addHints(report, NARROW_DOWN::contains, isNew);
        report.counterexample()
                .flatMap(CaseResult::stderr)
                .filter(isNew)
                .ifPresent(errors -> listing(say("stderr"), errors));
        report.compilerOutput().filter(isNew).ifPresent(errors -> listing(say("compiler"), errors));
        addHints(report, id -> !EXPLAIN_OUTRIGHT.contains(id) && !NARROW_DOWN.contains(id), isNew);
    }

    private void addHints(Report report, Predicate<String> hasId, Predicate<String> isNew) {
        report.hintDetails().stream()
                .filter(hint -> hasId.test(hint.id()))
                .map(hint -> hint.message().in(language))
                .filter(isNew)
                .forEach(hint -> note(say("hint"), hint));
    }

    private String say(String key, Object... arguments) {
        return CaptionedPath.PHRASES.say(language, key, arguments);
    }
}
