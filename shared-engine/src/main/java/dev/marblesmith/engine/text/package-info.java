/** Finds boards in text as people save and paste it. */
@NullMarked
package dev.marblesmith.engine.text;

import org.jspecify.annotations.NullMarked;
