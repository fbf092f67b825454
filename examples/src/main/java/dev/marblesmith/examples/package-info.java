/** Short programs on the Java API. */
@NullMarked
package dev.marblesmith.examples;

import org.jspecify.annotations.NullMarked;
