/** Measures speed and memory. Run it with {@code benchmarks/run}. */
@NullMarked
package dev.marblesmith.benchmarks;

import org.jspecify.annotations.NullMarked;
