package dev.marblesmith.verifier.internal;

/** How judges cut an output into tokens. */
public final class Tokens {
    private Tokens() {}

    /** Whether a character is white space to C's {@code isspace}. A no-break space is not. */
    public static boolean isSpace(int c) {
        return c == ' ' || (c >= '\t' && c <= '\r');
    }

    /** Whether a token is ASCII digits, with or without a sign. */
    public static boolean isInteger(CharSequence token) {
        int start = token.length() > 1 && (token.charAt(0) == '-' || token.charAt(0) == '+') ? 1 : 0;
        for (int i = start; i < token.length(); i++) {
            if (token.charAt(i) < '0' || token.charAt(i) > '9') {
                return false;
            }
        }
        return token.length() > 0;
    }
}
