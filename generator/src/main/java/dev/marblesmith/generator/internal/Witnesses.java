package dev.marblesmith.generator.internal;

/**
 * The orientations in which each flawed program has been caught. Real programs favour some directions in ways that no
 * variant models, so each should be caught in two.
 */
final class Witnesses {
    private static final int WANTED = 2;

    /** For each program, a bit for each orientation. */
    private final int[] seen;

    Witnesses(int members) {
        seen = new int[members];
    }

    void add(Candidate candidate) {
        int bit = 1 << candidate.orientation();
        candidate.exposed().stream().forEach(member -> seen[member] |= bit);
    }

    boolean areTooFew(int member) {
        return Integer.bitCount(seen[member]) < WANTED;
    }

    /** Whether a board of this orientation that catches the program would bring it closer to enough. */
    boolean lack(int member, int orientation) {
        return areTooFew(member) && (seen[member] >>> orientation & 1) == 0;
    }
}
