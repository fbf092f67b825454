package dev.marblesmith.verifier.internal.code;

import dev.marblesmith.internal.text.Quoting;
import dev.marblesmith.verifier.internal.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A line of one of the author's files.
 *
 * @param file the author's name for the file
 * @param number counted from 1
 */
record SourceLine(String file, List<String> lines, int number) {
    private static final int LONGEST = 70;
    private static final Pattern LOOP = Pattern.compile("(?:^|[\\s;{}:])(?:while|for|do)\\b");
    private static final Pattern BLANK = Pattern.compile("\\s*+(?:[{}]|//.*+|#.*+)?\\s*+");

    String text() {
        return lines.get(number - 1);
    }

    Phrase phrase() {
        return Phrase.onFault("line", Quoting.printable(file), number, quoted(LONGEST));
    }

    String quoted(int longest) {
        return Quoting.printable(Quoting.shorten(text().strip().replace('\t', ' '), longest));
    }

    /** Whether it is more than a brace or a comment. */
    boolean hasCode() {
        return !BLANK.matcher(text()).matches();
    }

    /** The nearest line above that has code. */
    Optional<SourceLine> previous() {
        return IntStream.iterate(number - 1, above -> above >= 1, above -> above - 1)
                .mapToObj(above -> new SourceLine(file, lines, above))
                .filter(SourceLine::hasCode)
                .findFirst();
    }

    /** The heads of the loops that hold this line and those down to another, the innermost first, going by indentation. */
    List<SourceLine> loopsAround(int last) {
        List<SourceLine> heads = new ArrayList<>();
        int inner = Integer.MAX_VALUE;
        for (int at = last; at >= 1; at--) {
            String text = lines.get(at - 1).replace("\t", "    ");
            int indent = text.length() - text.stripLeading().length();
            if (!BLANK.matcher(text).matches() && indent < inner) {
                if (at <= number && LOOP.matcher(text).find() && !text.strip().startsWith("}")) {
                    heads.add(new SourceLine(file, lines, at));
                }
                inner = indent;
            }
        }
        return heads;
    }
}
