package dev.marblesmith.formats;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Things of one kind that a reader wants to mention: it counts them all and keeps the first few. */
final class Sightings {
    private static final int KEPT = 5;

    private final List<String> first = new ArrayList<>();
    private long count;

    void add(String sighting) {
        if (count++ < KEPT) {
            first.add(sighting);
        }
    }

    /** Adds one note, if anything was seen: the heading, the count, and the first few. */
    void report(String heading, Consumer<String> notes) {
        if (count > 0) {
            notes.accept(heading + " (" + count + "): " + String.join("; ", first) + (count > KEPT ? "; ..." : ""));
        }
    }
}
