package dev.marblesmith.engine.text;

import dev.marblesmith.engine.InputException;
import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Cuts text into lines at any kind of line end, and refuses an overlong line before reading the rest of it. */
final class Lines {
    static final int LONGEST = 64 * 1024;

    private final Reader in;
    private final char[] buffer = new char[8192];
    private final StringBuilder line = new StringBuilder();
    private int at;
    private int end;
    private boolean afterReturn;
    private int number;

    Lines(Reader in) {
        this.in = in;
    }

    /** The number of the latest line. */
    int number() {
        return number;
    }

    @Nullable
    String next() throws IOException {
        line.setLength(0);
        while (at < end || refill()) {
            char c = buffer[at++];
            boolean secondHalf = afterReturn && c == '\n';
            afterReturn = c == '\r';
            if (secondHalf) {
                continue;
            }
            if (c == '\n' || c == '\r' || c == 0x85 || c == 0x2028 || c == 0x2029) {
                number++;
                return line.toString();
            }
            if (line.length() == LONGEST) {
                throw new InputException(
                        InputException.LIMIT, "the line is over the limit of 64 KiB", number + 1, LONGEST + 1);
            }
            line.append(c);
        }
        number++;
        return line.length() == 0 ? null : line.toString();
    }

    private boolean refill() throws IOException {
        at = 0;
        end = in.read(buffer);
        return end > 0;
    }
}
