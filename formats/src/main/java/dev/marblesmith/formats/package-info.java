/** Reads and writes test sets, answers and reports. Input that cannot be read throws {@link dev.marblesmith.engine.InputException}, and a failed write throws {@link java.io.IOException}. */
@NullMarked
package dev.marblesmith.formats;

import org.jspecify.annotations.NullMarked;
