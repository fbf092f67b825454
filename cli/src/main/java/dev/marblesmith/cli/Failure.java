package dev.marblesmith.cli;

import java.util.function.Supplier;

/** Ends a command with a message and an exit code. */
final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    final int exit;
    final String code;

    Failure(int exit, String code, String message) {
        super(message);
        this.exit = exit;
        this.code = code;
    }

    static Failure usage(String message) {
        return new Failure(Exit.BAD_INPUT, "usage", message);
    }

    /** Runs a step that hands flags to a library, whose refusal of a value is then bad usage. */
    static <T> T unlessRefused(Supplier<T> step) {
        try {
            return step.get();
        } catch (IllegalArgumentException e) {
            throw usage(String.valueOf(e.getMessage()));
        }
    }
}
