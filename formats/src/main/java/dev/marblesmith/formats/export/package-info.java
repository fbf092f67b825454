/** Judge packages. {@link dev.marblesmith.formats.export.Exporter} is the entry. */
@NullMarked
package dev.marblesmith.formats.export;

import org.jspecify.annotations.NullMarked;
