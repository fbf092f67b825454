package dev.marblesmith.generator.internal;

import org.jspecify.annotations.Nullable;

/** How one run gets the boards of one target: by search while they are plentiful, and from their {@link Stock} after. */
final class Supply {
    private final Target target;
    private final Filters filters;
    private final int threads;
    private final @Nullable KnownCensus census;
    private @Nullable Stock stock;
    private boolean listing;
    private long taken;

    Supply(Target target, Filters filters, int threads) {
        this.target = target;
        this.filters = filters;
        this.threads = threads;
        census = target.census();
        listing = isScarce(target);
    }

    static boolean isScarce(Target target) {
        KnownCensus census = target.census();
        return census != null && census.isScarce(target.depth());
    }

    /** The steps after which listing every board of a counted size is cheaper than searching on. */
    static long worthSearching(Target target) {
        return target.census() == null ? Long.MAX_VALUE : 1L << Math.max(8, target.cells() - 2);
    }

    /** The most boards there can be, whatever the filters. */
    long atMost() {
        return census == null ? Long.MAX_VALUE : census.distinct(target.depth());
    }

    /** As {@link #atMost}, but exact under the filters if the run would list the boards anyway. */
    long capacity(long wanted) {
        return filters.any() && (listing || wanted > atMost() / 4) ? stock().total() : atMost();
    }

    /** Once a quarter of the boards are taken, a search would mostly find repeats of the likelier ones. */
    boolean isListing() {
        return listing || taken > atMost() / 4;
    }

    void giveUpSearching() {
        listing = true;
    }

    void countOne() {
        taken++;
    }

    Stock stock() {
        if (stock == null) {
            stock = new Stock(target, filters, threads);
        }
        return stock;
    }
}
