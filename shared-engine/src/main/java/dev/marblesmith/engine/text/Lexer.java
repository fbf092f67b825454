package dev.marblesmith.engine.text;

import dev.marblesmith.engine.Size;
import dev.marblesmith.engine.internal.BoardGrid;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells what each line of a text holds: rows, a header, a lone number, other text, or nothing. */
final class Lexer {
    /** Hears what the lines hold, in order. */
    interface Listener {
        /** A row; {@code first} tells that nothing but white space is before it on its line. */
        void row(BoardGrid.Row row, boolean first);

        /** A header; {@code commented} tells that a {@code #} is before it. */
        void header(BoardGrid.Header header, boolean commented);

        void number(int value, int line, int column);

        void text(String text, int line);

        void blank();
    }

    private final Listener listener;
    private boolean inHashComment;

    Lexer(Listener listener) {
        this.listener = listener;
    }

    void read(String raw, int number) {
        if (isCleanRow(raw)) {
            inHashComment = false;
            listener.row(new BoardGrid.Row(raw, number, cell -> cell + 1), true);
            return;
        }
        PlainLine line = new PlainLine(raw, number);
        String content = line.text.strip();
        List<Word> words = Word.split(line.text);
        if (words.isEmpty() || (content.equals("#") && inHashComment)) {
            readPunctuation(content, number);
            return;
        }
        inHashComment = content.startsWith("# ");
        int rows = 0;
        for (Word word : words) {
            rows += word.looksLikeRow() ? 1 : 0;
        }
        Word broken = rows <= 2 ? brokenRow(line, words, rows) : null;
        if (broken != null) {
            listener.row(line.row(broken.indexes()), false);
        } else if (rows > 0 && !(rows == 1 && isHeading(content, words))) {
            readRows(line, words);
            if (rows >= Size.MIN_SIDE) {
                // A line that holds a whole board stands apart from the next.
                listener.blank();
            }
        } else if (rows > 0 || !readNumbers(line, words)) {
            listener.text(content, number);
        }
    }

    private static boolean isCleanRow(String raw) {
        for (int i = 0; i < raw.length(); i++) {
            char c = raw.charAt(i);
            if (c != '#' && c != '.' && c != 'O' && c != 'R' && c != 'B') {
                return false;
            }
        }
        return raw.length() >= 3 && raw.charAt(0) == '#';
    }

    /** An empty comment or a closing bracket is a blank line, a fence or rule is text, and a table's rule is neither. */
    private void readPunctuation(String content, int number) {
        if (content.length() < 3
                || content.replace(",", "").replace(";", "").replace("\"\"", "").isBlank()) {
            listener.blank();
        } else if (!content.startsWith("|")) {
            listener.text(content, number);
        }
    }

    /** A Markdown heading, such as {@code ### Case 1}. */
    private static boolean isHeading(String content, List<Word> words) {
        Word first = words.get(0);
        return words.size() > 1
                && first.isAllWall()
                && first.text().length() <= 6
                && content.startsWith(first.text() + " ")
                && words.get(1).start() - first.end() <= 3
                && !words.get(1).text().startsWith("#");
    }

    /** One row from wall to wall that has separators in place of some cells, such as {@code #R *B#}. */
    private static @Nullable Word brokenRow(PlainLine line, List<Word> words, int rows) {
        List<Word> parts = words.get(0).text().equals("#") && words.size() > 2 ? words.subList(1, words.size()) : words;
        Word first = parts.get(0);
        Word last = parts.get(parts.size() - 1);
        if (parts.size() < 2 || !first.text().startsWith("#") || !last.text().endsWith("#")) {
            return null;
        }
        for (Word part : parts) {
            boolean whole = part.looksLikeRow()
                    && part.text().startsWith("#")
                    && part.text().endsWith("#");
            if (whole || part.count("#.ORB") < part.text().length()) {
                return null;
            }
        }
        Word span = Word.span(line.text, first.start(), last.end());
        return span.count("#.ORB") >= 3 && (rows > 0 || span.count(".ORB") > 0) ? span : null;
    }

    private void readRows(PlainLine line, List<Word> words) {
        int lastRow = words.size() - 1;
        while (!words.get(lastRow).looksLikeRow()) {
            lastRow--;
        }
        int numbers = 0;
        boolean afterRow = false;
        for (int i = 0; i <= lastRow; i++) {
            Word word = words.get(i);
            boolean damaged = afterRow
                    && word.text().length() > 1
                    && 2 * word.count("#.") >= word.text().length();
            if (word.looksLikeRow() || damaged) {
                if (numbers == 3 && i == 3) {
                    listener.number(
                            words.get(0).number(),
                            line.number(),
                            line.column(words.get(0).start()));
                }
                if (numbers >= 2) {
                    listener.header(header(line, words.get(i - 2), words.get(i - 1)), false);
                }
                listener.row(
                        line.row(word.indexes()),
                        i == 0 && line.text.substring(0, word.start()).isBlank());
                afterRow = true;
            }
            numbers = word.isNumber() ? numbers + 1 : 0;
        }
    }

    private boolean readNumbers(PlainLine line, List<Word> all) {
        Word first = all.get(0);
        boolean commented = first.text().startsWith("#");
        List<Word> words = new ArrayList<>(all);
        if (first.text().equals("#")) {
            words.remove(0);
        } else if (commented) {
            // "#9 7" may be a header behind a comment sign or an answer after a case number; the rows will tell.
            words.set(0, Word.span(line.text, first.start() + 1, first.end()));
        }
        if (words.isEmpty()
                || !words.get(0).isNumber()
                || line.text.startsWith("-", words.get(0).start() - 1)) {
            return false;
        }
        if (words.size() == 1 && !commented) {
            listener.number(words.get(0).number(), line.number(), line.column(first.start()));
            return true;
        }
        if (words.size() != 2 || !words.get(1).isNumber() || words.get(1).follows(words.get(0), line.text, "/:-=+*")) {
            return false;
        }
        if (commented && words.get(0).number() < Size.MIN_SIDE) {
            return false;
        }
        listener.header(header(line, words.get(0), words.get(1)), commented);
        return true;
    }

    private static BoardGrid.Header header(PlainLine line, Word rows, Word columns) {
        return new BoardGrid.Header(rows.number(), columns.number(), line.number(), line.column(rows.start()));
    }
}
