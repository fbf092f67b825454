package dev.marblesmith.verifier.internal.tilt;

import dev.marblesmith.engine.Replay;
import dev.marblesmith.engine.Tilt;
import dev.marblesmith.internal.text.Quoting;
import dev.marblesmith.verifier.Hint;
import dev.marblesmith.verifier.internal.Phrase;
import dev.marblesmith.verifier.internal.evidence.Evidence;
import dev.marblesmith.verifier.internal.evidence.Hints;
import dev.marblesmith.verifier.internal.evidence.Trial;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** Puts a turning point into words and a picture. */
final class TiltHint {
    static final String ID = "wrong-tilt";

    private TiltHint() {}

    /**
     * The hint for a point, which has a suspect of this kind.
     *
     * @param shared what other points have in common with it
     */
    static Hint of(TurningPoint point, TiltKind kind, Phrase shared, Evidence evidence) {
        List<Tilt> suspects = point.suspects().stream()
                .sorted(Comparator.<Tilt, Boolean>comparing(
                                each -> !point.kinds(each).contains(kind))
                        .thenComparingInt(point::plainness))
                .toList();
        Tilt tilt = suspects.get(0);
        boolean shown = evidence.mayShow(point.board());
        return Hints.of(
                ID,
                key(point, point.after(tilt)),
                observed(point.trial(), shown),
                described(point, tilt, kind),
                shared,
                shown ? TiltPicture.of(suspects.stream().map(point::after).toList()) : "",
                firstTiltOfWin(point.trial()));
    }

    private static String key(TurningPoint point, Replay after) {
        boolean several = point.suspects().size() > 1;
        return switch (point.slip()) {
            case MISSES ->
                (after.outcome() == Replay.Outcome.RED_NOT_IN_HOLE ? "misses" : "misses-win")
                        + (point.doubtful() ? "-or-stops" : "");
            case MISSES_FROM_HERE -> "misses-from-here";
            case SIDETRACKED -> several ? "sidetracked-by-several" : "sidetracked";
            case INVENTS ->
                (TurningPoint.claimsOneTilt(point.trial()) ? "invents-win" : "invents") + (several ? "-in-one-of" : "");
            case STRAYS ->
                after.endAsBoard().filter(next -> !next.equals(point.board())).isEmpty() ? "strays-at-once" : "strays";
        };
    }

    private static Phrase observed(Trial trial, boolean shown) {
        String said = trial.number().orElse(0)
                + trial.path().map(path -> " " + Quoting.shorten(path, 20)).orElse("");
        return Phrase.onFault(
                shown ? "on-this-position" : "on-a-position",
                trial.output().isBlank() ? Phrase.onFault("nothing") : said,
                trial.expected());
    }

    private static Phrase described(TurningPoint point, Tilt tilt, TiltKind kind) {
        Set<TiltEvent> events =
                TiltEvent.of(point.board(), point.after(tilt).steps().get(0));
        TiltEvent event = kind.event().isIncidental() || kind.event() == TiltEvent.ANY
                ? TiltEvent.NOTABLE.stream()
                        .filter(events::contains)
                        .findFirst()
                        .orElse(kind.event())
                : kind.event();
        return new TiltKind(event, String.valueOf(tilt.letter())).phrase();
    }

    private static Phrase firstTiltOfWin(Trial trial) {
        return Phrase.onFault("tilt-"
                + trial.solution().path().map(path -> path.substring(0, 1)).orElse("DLRU"));
    }
}
