/** Boards and their paths as terminal text, SVG and self-contained web pages. */
@NullMarked
package dev.marblesmith.formats.picture;

import org.jspecify.annotations.NullMarked;
