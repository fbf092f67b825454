package dev.marblesmith.verifier.internal.code;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Which of the author's lines have run, added up over the listings that a traced build writes to stderr. */
final class LineCoverage {
    /** A count, a line's number and its text. A dash is the count of a line with no code, and signs stand for 0. */
    private static final Pattern ROW = Pattern.compile(" *+(-|#++|=++|\\d++)\\*?: *+(\\d{1,7}):(.*+)", Pattern.DOTALL);

    private static final String FILE_HEADING = "Source:";

    private final ProgramText text;

    /** For each file as the listings name it, and each of its lines with code, whether it has run. */
    private final Map<String, Map<Integer, Boolean>> files = new LinkedHashMap<>();

    LineCoverage(ProgramText text) {
        this.text = text;
    }

    /** False if the run's stderr held no listing. */
    boolean add(String stderr) {
        Map<Integer, Boolean> lines = new TreeMap<>();
        boolean listed = false;
        for (String line : stderr.lines().toList()) {
            Matcher row = ROW.matcher(line);
            if (!row.matches()) {
                continue;
            }
            int number = Integer.parseInt(row.group(2));
            if (number == 0 && row.group(3).startsWith(FILE_HEADING)) {
                lines = files.computeIfAbsent(row.group(3).substring(FILE_HEADING.length()), file -> new TreeMap<>());
                listed = true;
            } else if (!row.group(1).equals("-")) {
                lines.merge(number, Character.isDigit(row.group(1).charAt(0)), Boolean::logicalOr);
            }
        }
        return listed;
    }

    /** The lines that have never run, in stretches with no line between them that has. */
    List<List<SourceLine>> unreached() {
        List<List<SourceLine>> stretches = new ArrayList<>();
        files.forEach((file, lines) -> {
            stretches.add(new ArrayList<>());
            lines.forEach((number, hasRun) -> {
                if (hasRun) {
                    stretches.add(new ArrayList<>());
                } else {
                    text.at(file + ":" + number)
                            .filter(SourceLine::hasCode)
                            .ifPresent(stretches.get(stretches.size() - 1)::add);
                }
            });
        });
        stretches.removeIf(List::isEmpty);
        return stretches;
    }
}
