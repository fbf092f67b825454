/** Depth maps, walks over layouts and seeded randomness. Not API. */
@NullMarked
package dev.marblesmith.generator.internal;

import org.jspecify.annotations.NullMarked;
