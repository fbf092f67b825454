package dev.marblesmith.engine;

import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Input that cannot be read, with its place and cause. The message is {@code file:line:column: cause}. */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The {@link #code} of text that is meant as a board but breaks the puzzle's constraints. */
    public static final String INVALID_BOARD = "invalid-board";

    /** The {@link #code} of input that is larger than Marblesmith reads. */
    public static final String LIMIT = "limit-exceeded";

    private final String code;
    private final String reason;
    private final @Nullable String file;
    private final int line;
    private final int column;

    /** An error at a line and column, both counted from 1. Give 0 for one that does not apply. */
    public InputException(String code, String reason, int line, int column) {
        this(code, reason, null, line, column);
    }

    private InputException(String code, String reason, @Nullable String file, int line, int column) {
        super(place(file, line, column) + reason);
        this.code = code;
        this.reason = reason;
        this.file = file;
        this.line = line;
        this.column = column;
    }

    private static String place(@Nullable String file, int line, int column) {
        if (file == null) {
            return line == 0 ? "" : "line " + line + (column == 0 ? "" : ", column " + column) + ": ";
        }
        return file + (line == 0 ? "" : ":" + line + (column == 0 ? "" : ":" + column)) + ": ";
    }

    /** The same error, in a named file. */
    public InputException in(String file) {
        return new InputException(code, reason, file, line, column);
    }

    /** The kind of error, as in JSON. */
    public String code() {
        return code;
    }

    /** The cause, without the place. */
    public String reason() {
        return reason;
    }

    /** The file, if the input has a name. */
    public Optional<String> file() {
        return Optional.ofNullable(file);
    }

    /** The line, counted from 1. */
    public OptionalInt line() {
        return line == 0 ? OptionalInt.empty() : OptionalInt.of(line);
    }

    /** The column, counted from 1. */
    public OptionalInt column() {
        return column == 0 ? OptionalInt.empty() : OptionalInt.of(column);
    }
}
