package dev.marblesmith.verifier.internal.code;

import dev.marblesmith.engine.Board;
import dev.marblesmith.verifier.Hint;
import dev.marblesmith.verifier.internal.Phrase;
import dev.marblesmith.verifier.internal.evidence.Hints;
import dev.marblesmith.verifier.internal.evidence.JudgedProgram;
import dev.marblesmith.verifier.internal.process.ProcessResult;
import dev.marblesmith.verifier.internal.toolchain.Build;
import dev.marblesmith.verifier.internal.toolchain.Rebuilds;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Finds where a program spends a timeout, from samples of its stack in a short second run.
 *
 * <p>Which lines the samples hit is chance, so the line that is named is the head of the loop around them all.
 */
public final class StuckAt {
    private static final String ID = "stuck-at";
    private static final long MILLIS = 300;

    /** A loop over the four directions or over a collection ends, so the time is lost in a loop around it. */
    private static final Pattern BOUNDED = Pattern.compile("\\bfor\\b(?:.*\\sin\\b|[^;]*:[^;]*$|.*<\\s*+4\\s*+;)");

    private static final Pattern READS = Pattern.compile(
            "\\b(?:input|read(?:line|Line)?|scanf|getchar|getline|f?gets|f?getc|hasNext\\w*+)\\s*+\\(|\\bcin\\b");
    private static final Pattern TAKES_FROM_QUEUE =
            Pattern.compile("\\b(?:pop\\w*+|poll\\w*+|remove\\w*+|heappop)\\s*+\\(");
    private static final Pattern STARTS_UP = Pattern.compile("\\s*+(?:import|from)\\s.*+");

    private static final String PLAIN_LOOP = "stuck-loop";

    /** A line, with the key of the phrase that says what the program does there. */
    private record Place(String key, SourceLine line) {
        Phrase phrase() {
            return Phrase.onFault(key, line.phrase());
        }
    }

    private final JudgedProgram program;
    private final Rebuilds rebuilds;
    private final StackSamples samples;
    private final Optional<Build.Ready> sampled;

    public StuckAt(JudgedProgram program, ProgramText text, Rebuilds rebuilds) throws IOException {
        this.program = program;
        this.rebuilds = rebuilds;
        samples = new StackSamples(program, text);
        sampled = rebuilds.sampled(program.build());
    }

    /** Tries the tiny board first, which one tilt wins. It is empty if a short run on one would show nothing. */
    public Optional<Hint> find(Board timedOut, Optional<Board> tiny) throws IOException {
        if (sampled.isEmpty()) {
            return Optional.empty();
        }
        String key = "stuck-plain";
        if (tiny.isPresent()) {
            ProcessResult run = program.run(sampled.orElseThrow(), tiny.orElseThrow(), MILLIS);
            Optional<Place> where = where(run);
            if (where.isPresent()) {
                return Optional.of(onTinyBoard(tiny.orElseThrow(), where.orElseThrow()));
            }
            key = run.succeeded() ? "stuck-some" : key;
        }
        String chosen = key;
        return where(program.run(sampled.orElseThrow(), timedOut, MILLIS))
                .map(where -> Hints.of(ID, chosen, where.phrase()));
    }

    /** Compiled code seldom searches a tiny board for long, so a second build looks for another cause first. */
    private Hint onTinyBoard(Board tiny, Place where) throws IOException {
        Optional<Hint> cause = where.key.equals(PLAIN_LOOP)
                ? Optional.empty()
                : MemoryFault.missingReturn(program, rebuilds, tiny, MILLIS);
        return cause.orElse(Hints.of(
                ID,
                "stuck-tiny",
                where.phrase(),
                Math.min(MILLIS, program.limits().millis())));
    }

    private Optional<Place> where(ProcessResult run) {
        List<List<SourceLine>> stacks =
                run.ending() == ProcessResult.Ending.OUT_OF_TIME ? samples.in(run.err()) : List.of();
        if (stacks.isEmpty()) {
            return Optional.empty();
        }
        Optional<SourceLine> recursive = stacks.stream()
                .flatMap(stack -> stack.stream().filter(line -> Collections.frequency(stack, line) > 2))
                .min(Comparator.comparingInt(SourceLine::number));
        // The calls that all samples share never returned, so the loop is in the innermost of them.
        int shared = 0;
        while (isSameCall(stacks, shared)) {
            shared++;
        }
        int level = shared;
        List<SourceLine> lines = stacks.stream()
                .map(stack -> stack.get(level))
                .sorted(Comparator.comparingInt(SourceLine::number))
                .toList();
        SourceLine first = lines.get(0);
        SourceLine last = lines.get(lines.size() - 1);
        // One call of a recursion may never return, and then the recursion is not to blame.
        boolean loopsInOneCall = first.file().equals(last.file())
                && first.loopsAround(last.number()).stream()
                        .anyMatch(head -> !BOUNDED.matcher(head.text()).find())
                && stacks.stream()
                        .allMatch(stack -> recursive.stream().noneMatch(stack.subList(level, stack.size())::contains));
        if (recursive.isPresent() && !loopsInOneCall) {
            return Optional.of(new Place("stuck-recursion", recursive.orElseThrow()));
        }
        if (STARTS_UP.matcher(first.text()).matches() || !first.file().equals(last.file())) {
            return Optional.empty();
        }
        List<SourceLine> loops = new ArrayList<>(first.loopsAround(last.number()));
        // A function that is called from a loop and returns at once may hold every sample.
        for (int outer = level - 1; outer >= 0; outer--) {
            SourceLine call = stacks.get(0).get(outer);
            loops.addAll(call.loopsAround(call.number()));
        }
        Optional<SourceLine> loop = loops.stream()
                .filter(head -> !BOUNDED.matcher(head.text()).find())
                .findFirst();
        Optional<SourceLine> reading =
                lines.stream().filter(line -> READS.matcher(line.text()).find()).findFirst();
        if (reading.isPresent()) {
            return Optional.of(new Place("stuck-input", reading.orElseThrow()));
        }
        if (loop.isEmpty() && !loops.isEmpty()) {
            return Optional.of(new Place("stuck-rounds", loops.get(loops.size() - 1)));
        }
        return Optional.of(loop.map(head -> new Place(isSearch(head) ? "stuck-search" : PLAIN_LOOP, head))
                .orElse(new Place("stuck-line", first)));
    }

    private static boolean isSameCall(List<List<SourceLine>> stacks, int level) {
        return stacks.stream()
                .allMatch(stack -> stack.size() > level + 1
                        && stack.get(level).equals(stacks.get(0).get(level)));
    }

    /** A search's loop starts by taking a position from its queue. */
    private static boolean isSearch(SourceLine head) {
        return head.lines().stream()
                .skip(head.number() - 1)
                .limit(10)
                .anyMatch(line -> TAKES_FROM_QUEUE.matcher(line).find());
    }
}
