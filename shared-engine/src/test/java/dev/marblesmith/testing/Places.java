package dev.marblesmith.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Where tests find the project and the reference data beside it. */
public final class Places {
    private Places() {}

    /** The project's top folder. */
    public static Path root() {
        return Path.of(System.getProperty("marblesmith.root", ".."))
                .toAbsolutePath()
                .normalize();
    }

    /** A file of the reference data. The test is skipped where that is absent. */
    public static Path reference(String name) {
        Path file = root().resolveSibling("shared").resolve("data").resolve(name);
        assumeTrue(Files.exists(file), "the reference data is not beside the project");
        return file;
    }

    /** The rows of a reference table, without its comment and heading. */
    public static List<String[]> referenceRows(String name) throws IOException {
        return Files.readAllLines(reference(name)).stream()
                .skip(2)
                .map(line -> line.split("\t", -1))
                .toList();
    }
}
