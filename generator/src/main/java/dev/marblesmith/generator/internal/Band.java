package dev.marblesmith.generator.internal;

/**
 * A share of a request: so many boards from a range of depths.
 *
 * @param minDepth the least depth; both are 0 for unsolvable boards
 * @param maxDepth the greatest depth
 * @param count how many boards
 */
public record Band(int minDepth, int maxDepth, long count) {
    /** The depths as a phrase about boards. */
    String phrase() {
        if (maxDepth == 0) {
            return "with no win";
        }
        return "of depth " + minDepth + (minDepth == maxDepth ? "" : " to " + maxDepth);
    }
}
