package dev.marblesmith.verifier.internal.tilt;

import dev.marblesmith.engine.Board;
import dev.marblesmith.engine.Problem;
import dev.marblesmith.verifier.internal.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A description of boards.
 *
 * @param advice where such failures usually come from
 * @param leastShare how many of the boards that fit must fail for it to be worth saying, from 0 to 1
 * @param intricacy 0 for the simplest. A description must fit the runs better by so much to beat a simpler one
 * @param tilts the kind of tilt that it speaks of; empty if it speaks of the board's depth or shape
 */
record Condition(
        Phrase phrase,
        Phrase advice,
        Predicate<BoardFacts> fits,
        double leastShare,
        int intricacy,
        Optional<TiltKind> tilts) {
    private static final double ALL = 1;
    private static final double MOST = 0.5;
    private static final double SOME = 0.25;

    /** The descriptions that may be true of all failures, given one of them. */
    static List<Condition> around(BoardFacts failure, int leastDepth, int leastSide, Problem problem) {
        List<Condition> all = new ArrayList<>();
        int cap = problem.cap(failure.board().rules()).orElse(Integer.MAX_VALUE);
        all.add(of("no-answer", "no-answer", ALL, 0, facts -> facts.depth() == 0 || facts.depth() > cap));
        all.add(of("has-answer", "count", ALL, 0, facts -> facts.depth() > 0 && facts.depth() <= cap));
        all.add(of("past-cap", "cap", SOME, 0, facts -> facts.depth() > cap, cap));
        // A 0 can only be wrong where there is a win and a 1 where there is none, so there a share says nothing.
        all.add(of("no-win", "no-win", problem == Problem.P13459 ? ALL : MOST, 0, facts -> facts.depth() == 0));
        if (leastDepth > 0) {
            boolean atCap = leastDepth == cap || leastDepth - 1 == cap;
            String advice = leastDepth == 1 ? "first-tilt" : "cap";
            all.add(of(
                    leastDepth == 1 ? "depth-one" : "depth",
                    advice,
                    atCap ? 0 : ALL,
                    0,
                    facts -> facts.depth() == leastDepth,
                    leastDepth));
            all.add(of(
                    "depth-from",
                    "limit",
                    ALL,
                    1,
                    facts -> facts.depth() >= leastDepth && facts.depth() <= cap,
                    leastDepth));
        }
        all.add(ofBoard("not-square", "sides", board -> board.rows() != board.columns()));
        all.add(ofBoard("tall", "sides", board -> board.rows() > board.columns()));
        all.add(ofBoard("wide", "sides", board -> board.rows() < board.columns()));
        all.add(of("side-from", "size", MOST, 2, facts -> longerSide(facts) >= leastSide, leastSide));
        all.add(ofBoard("several-reds", "pieces", board -> board.reds().size() > 1));
        all.add(ofBoard("several-blues", "pieces", board -> board.blues().size() > 1));
        all.add(ofBoard("several-holes", "pieces", board -> board.holes().size() > 1));
        all.add(ofBoard("no-blue", "pieces", board -> board.blues().isEmpty()));
        for (TiltKind kind : TiltKind.ALL) {
            Phrase advice = Phrase.onFault("advice-tilt");
            boolean losesGame = kind.event() == TiltEvent.BLUE_DROPS || kind.event() == TiltEvent.BOTH_DROP;
            int intricacy = 2 + kind.narrowness() + (kind.event().isIncidental() ? 1 : 0);
            if (kind.event() != TiltEvent.RED_DROPS || kind.narrowness() > 0) {
                all.add(new Condition(
                        Phrase.onFault("when-needs", kind.phrase()),
                        advice,
                        facts -> facts.needs(kind),
                        MOST,
                        intricacy,
                        Optional.of(kind)));
                all.add(new Condition(
                        Phrase.onFault("when-reaches", kind.phrase()),
                        losesGame ? Phrase.onFault("advice-losing-tilt") : advice,
                        facts -> facts.reaches(kind),
                        SOME,
                        intricacy,
                        Optional.of(kind)));
            }
        }
        return all;
    }

    boolean ofTilts() {
        return tilts.isPresent();
    }

    static int longerSide(BoardFacts facts) {
        return Math.max(facts.board().rows(), facts.board().columns());
    }

    private static Condition ofBoard(String key, String advice, Predicate<Board> fits) {
        return of(key, advice, SOME, 1, facts -> fits.test(facts.board()));
    }

    private static Condition of(
            String key, String advice, double share, int intricacy, Predicate<BoardFacts> fits, Object... arguments) {
        return new Condition(
                Phrase.onFault("when-" + key, arguments),
                Phrase.onFault("advice-" + advice),
                fits,
                share,
                intricacy,
                Optional.empty());
    }
}
