/** The {@code marblesmith} command. Its flags, exit codes and output are promised; these classes are not API. */
@NullMarked
package dev.marblesmith.cli;

import org.jspecify.annotations.NullMarked;
