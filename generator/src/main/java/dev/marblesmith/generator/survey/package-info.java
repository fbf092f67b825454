/** What exists: the census of small sizes, the depth records, and the statistics of a test set. */
@NullMarked
package dev.marblesmith.generator.survey;

import org.jspecify.annotations.NullMarked;
