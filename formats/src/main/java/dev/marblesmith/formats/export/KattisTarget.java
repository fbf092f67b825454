package dev.marblesmith.formats.export;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The legacy problem package, which Kattis and problemtools take. It is pass-fail unless points are given. */
final class KattisTarget extends IcpcTarget {
    private static final Pattern EAST_ASIAN =
            Pattern.compile("[\\p{IsHangul}\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}]");

    @Override
    public String id() {
        return "kattis";
    }

    /** Kattis works the time limit out from the accepted solutions. */
    @Override
    public Set<Feature> features() {
        return Feature.allBut(Feature.TIME_LIMIT, Feature.CHECKER);
    }

    @Override
    public void write(Contents contents, Sink out) throws IOException {
        String title = contents.statement().title();
        if (title.contains("$") || title.contains("\\")) {
            contents.notes().accept("verifyproblem warns of any title with $ or \\ in it, even as plain text");
        }
        if (EAST_ASIAN.matcher(title + contents.statement().body()).find()) {
            contents.notes()
                    .accept(
                            "problemtools leaves Korean, Chinese and Japanese text out of the statement's PDF, for want of a font");
        }
        if (contents.settings().given().contains(Feature.POINTS)) {
            writeLegacy(contents, out, "type: scoring\ngrading:\n  show_test_data_groups: true\n");
            writeScoring(contents, out);
        } else {
            writeLegacy(contents, out, "");
            contents.writeSolutions(out, "submissions/");
        }
    }

    private static void writeScoring(Contents contents, Sink out) throws IOException {
        List<Group> groups = contents.cases().groups();
        List<Integer> points = contents.points();
        String sum = "on_reject: continue\nrange: 0 "
                + points.stream().mapToInt(Integer::intValue).sum() + "\n";
        out.add("data/testdata.yaml", sum + "grader_flags: ignore_sample\n");
        out.add("data/sample/testdata.yaml", allOrNothing(0));
        out.add("data/secret/testdata.yaml", sum + "grader_flags: first_error accept_if_any_accepted\n");
        for (Group group : groups) {
            out.add(
                    "data/secret/" + group.slug(groups.size()) + "/testdata.yaml",
                    allOrNothing(points.get(group.index)));
        }
        contents.writeAccepted(out, "submissions/");
        for (WrongSolution wrong : contents.caught()) {
            // One that keeps every point is not caught in a way that counts here.
            if (groups.stream().anyMatch(group -> wrong.fails(group) && points.get(group.index) > 0)) {
                boolean failsAll = groups.stream().allMatch(wrong::fails);
                contents.writeWrong(
                        out, failsAll ? "submissions/wrong_answer/" : "submissions/partially_accepted/", wrong);
            }
        }
    }

    private static String allOrNothing(int points) {
        return "on_reject: break\naccept_score: " + points + "\nrange: 0 " + points + "\ngrader_flags: min\n";
    }
}
