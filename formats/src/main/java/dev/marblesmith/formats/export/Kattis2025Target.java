package dev.marblesmith.formats.export;

import java.io.IOException;
import java.util.List;
import java.util.Set;

/** Version 2025-09 of the problem package, which BAPCtools takes. It is pass-fail, since BAPCtools cannot score. */
final class Kattis2025Target extends IcpcTarget {
    @Override
    public String id() {
        return "kattis-2025";
    }

    @Override
    public Set<Feature> features() {
        return Feature.allBut(Feature.POINTS, Feature.CHECKER);
    }

    @Override
    public void write(Contents contents, Sink out) throws IOException {
        Settings settings = contents.settings();
        String seconds = settings.seconds();
        out.add(
                "problem.yaml",
                "problem_format_version: 2025-09\n" + identity(contents) + "limits:\n  time_limit: " + seconds
                        // The limit must be a multiple of the resolution, which is a second by default.
                        + (seconds.contains(".") ? "\n  time_resolution: " + seconds : "")
                        + "\n  memory: " + settings.memoryLimit() + "\n");
        out.add("statement/problem.en.tex", contents.statement().tex());
        writeData(contents, out);
        if (contents.needsChecker()) {
            // Without this, BAPCtools makes valid outputs in lower case, and expects the checker to accept them.
            for (String part : List.of("sample", "secret", "valid_output")) {
                out.add("data/" + part + "/test_group.yaml", "output_validator_args: [case_sensitive]\n");
            }
            out.add("output_validator/checker.cpp", contents.program("checker.cpp", Protocol.KATTIS));
        }
        contents.writeSolutions(out, "submissions/");
    }
}
