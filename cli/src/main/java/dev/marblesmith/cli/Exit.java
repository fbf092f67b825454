package dev.marblesmith.cli;

/** The exit codes. */
final class Exit {
    /** Done, or accepted. */
    static final int OK = 0;

    /** A wrong answer or program, or an invalid board under {@code validate}. */
    static final int REJECTED = 1;

    /** Bad usage, or a file that cannot be read or written. */
    static final int BAD_INPUT = 2;

    /** The request is impossible, or its budget ran out. */
    static final int UNMET = 3;

    /** Our own fault. */
    static final int FAULT = 4;

    private Exit() {}
}
