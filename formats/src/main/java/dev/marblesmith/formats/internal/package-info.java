/** Decoding, JSON and safe files. Not API. */
@NullMarked
package dev.marblesmith.formats.internal;

import org.jspecify.annotations.NullMarked;
