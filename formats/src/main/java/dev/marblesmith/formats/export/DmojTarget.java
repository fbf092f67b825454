package dev.marblesmith.formats.export;

import java.io.IOException;
import java.util.List;
import java.util.Set;

/** A problem folder for the DMOJ judge. The site holds the statement and limits, so those are there to be copied. */
final class DmojTarget implements Target {
    @Override
    public String id() {
        return "dmoj";
    }

    @Override
    public Set<Feature> features() {
        return Feature.allBut(Feature.CHECKER);
    }

    @Override
    public void write(Contents contents, Sink out) throws IOException {
        CaseStore cases = contents.cases();
        List<Integer> points = contents.points();
        out.add("init.yml", text -> {
            text.write("# Set on the site: " + contents.limitsText().strip() + "\n");
            text.write(contents.needsChecker() ? "checker: checker.py\ntest_cases:\n" : "test_cases:\n");
            for (Group group : cases.groups()) {
                text.write("- points: " + points.get(group.index) + "\n  batched:\n");
                for (long number = 1; number <= group.size; number++) {
                    String name = name(cases, group, number);
                    text.write("  - {in: " + name + ".in, out: " + name + ".out}\n");
                }
            }
        });
        contents.writeCases(out, entry -> name(cases, entry.group(), entry.numberInGroup()), ".out", "cases.tsv");
        if (contents.needsChecker()) {
            out.add("checker.py", contents.program("checker.py", Protocol.TESTLIB));
        }
        out.add("statement.md", contents.markdown());
        out.add("validator.py", contents.program("validator.py", Protocol.TESTLIB));
        contents.writeSolutions(out, "solutions/");
    }

    private static String name(CaseStore cases, Group group, long number) {
        return "data/" + cases.name(group, "-", number);
    }
}
