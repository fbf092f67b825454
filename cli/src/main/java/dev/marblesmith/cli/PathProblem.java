package dev.marblesmith.cli;

import dev.marblesmith.engine.Problem;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the problem from where a solution is saved, as in {@code Gold/13460. 구슬 탈출 2/a.py}. */
final class PathProblem {
    private static final Pattern NUMBER = Pattern.compile("(?<!\\d)(?:13459|13460|15644|15653)(?!\\d)");

    private PathProblem() {}

    /** The flag, or else the one problem that the set and the paths name. */
    static Problem choose(@Nullable Problem flag, @Nullable Problem ofSet, List<String> paths) {
        if (flag != null) {
            return flag;
        }
        Map<Problem, String> named = new LinkedHashMap<>();
        if (ofSet != null) {
            named.put(ofSet, "the test set");
        }
        for (String path : paths) {
            for (Problem problem : nearest(path)) {
                named.putIfAbsent(problem, path);
            }
        }
        if (named.size() > 1) {
            StringJoiner claims = new StringJoiner(" but ", "", "; settle it with --problem");
            named.forEach((problem, source) -> claims.add(source + " says " + problem));
            throw Failure.usage(claims.toString());
        }
        return ProblemOption.required(named.keySet().stream().findFirst().orElse(null));
    }

    /** The numbers in the last name that has any: a file's own name outranks its folder's. */
    private static List<Problem> nearest(String path) {
        List<Problem> nearest = List.of();
        for (String name : path.split("[/\\\\]", -1)) {
            List<Problem> found = NUMBER.matcher(name)
                    .results()
                    .map(number -> Problem.of(number.group()))
                    .toList();
            nearest = found.isEmpty() ? nearest : found;
        }
        return nearest;
    }
}
