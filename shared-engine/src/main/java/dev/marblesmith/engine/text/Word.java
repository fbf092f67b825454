package dev.marblesmith.engine.text;

import dev.marblesmith.engine.internal.BoardGrid;
import java.util.ArrayList;
import java.util.List;

/**
 * A stretch of a {@link PlainLine} between separators, or a row of single cells with separators between them.
 *
 * @param text its characters
 * @param indexes where each stands in the line
 */
@SuppressWarnings("ArrayRecordComponent")
record Word(String text, int[] indexes) {
    /** White space, and what source code, tables and comments put around rows. */
    private static final String SEPARATORS = " \"'`,;:=()[]{}<>|/\\*+-%!“”‘’«»–—•";

    /** Separators that end a row of spaced cells. */
    private static final String ROW_ENDS = ")]}/";

    static Word span(String line, int from, int to) {
        int[] indexes = new int[to - from];
        for (int i = 0; i < indexes.length; i++) {
            indexes[i] = from + i;
        }
        return new Word(line.substring(from, to), indexes);
    }

    /** The words of a line, up to any {@code //} comment that follows one. */
    static List<Word> split(String line) {
        List<Word> words = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= line.length(); i++) {
            if (i == line.length() || SEPARATORS.indexOf(line.charAt(i)) >= 0) {
                if (i > start) {
                    words.add(span(line, start, i));
                }
                start = i + 1;
                if (line.startsWith(" //", i) && !words.isEmpty() && !line.startsWith("#", i + 3)) {
                    break;
                }
            }
        }
        return joinSpacedCells(line, words);
    }

    private static List<Word> joinSpacedCells(String line, List<Word> words) {
        List<Word> joined = new ArrayList<>();
        int from = 0;
        while (from < words.size()) {
            int to = from + 1;
            if (words.get(from).text.length() == 1 && !words.get(from).isNumber()) {
                while (to < words.size()
                        && words.get(to).text.length() == 1
                        && !words.get(to).follows(words.get(to - 1), line, ROW_ENDS)) {
                    to++;
                }
            }
            StringBuilder text = new StringBuilder();
            int[] indexes = new int[to - from];
            for (int i = from; i < to; i++) {
                text.append(words.get(i).text.charAt(0));
                indexes[i - from] = words.get(i).start();
            }
            Word row = new Word(text.toString(), indexes);
            joined.addAll(row.looksLikeRow() ? List.of(row) : words.subList(from, to));
            from = to;
        }
        return joined;
    }

    int start() {
        return indexes[0];
    }

    int end() {
        return indexes[indexes.length - 1] + 1;
    }

    /** Whether any of these separators stands between an earlier word and this one. */
    boolean follows(Word earlier, String line, String separators) {
        for (int i = earlier.end(); i < start(); i++) {
            if (separators.indexOf(line.charAt(i)) >= 0) {
                return true;
            }
        }
        return false;
    }

    boolean isNumber() {
        return BoardGrid.isNumber(text);
    }

    int number() {
        return Integer.parseInt(text);
    }

    int count(String characters) {
        int count = 0;
        for (int i = 0; i < text.length(); i++) {
            count += characters.indexOf(PlainLine.cell(text.charAt(i))) >= 0 ? 1 : 0;
        }
        return count;
    }

    boolean isAllWall() {
        return count("#") == text.length();
    }

    /**
     * Three or more cells with a wall at either end. A stray character or two does not save a word from being a row,
     * but {@code #board}, {@code #100} and {@code ###Example###} are text.
     */
    boolean looksLikeRow() {
        int cells = count("#.ORB");
        int strays = text.length() - cells;
        boolean starts = text.startsWith("#");
        boolean ends = text.endsWith("#");
        if (cells < 3 || !(starts || ends) || BoardGrid.isNumber(text.substring(1))) {
            return false;
        }
        if (strays == 0 || (strays == 1 && count("#.") >= 2)) {
            return true;
        }
        return starts && ends && (count(".") > 0 || !text.startsWith("##"));
    }
}
