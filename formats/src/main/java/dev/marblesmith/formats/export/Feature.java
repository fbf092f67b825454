package dev.marblesmith.formats.export;

import java.util.EnumSet;
import java.util.Set;

/** A setting that only some targets have a place for. */
enum Feature {
    TITLE("a title"),
    STATEMENT("a statement"),
    SAMPLES("samples"),
    POINTS("points"),
    TIME_LIMIT("a time limit"),
    MEMORY_LIMIT("a memory limit"),
    CHECKER("a choice of checker");

    final String noun;

    Feature(String noun) {
        this.noun = noun;
    }

    static Set<Feature> allBut(Feature first, Feature... rest) {
        return EnumSet.complementOf(EnumSet.of(first, rest));
    }
}
