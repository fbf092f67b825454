package dev.marblesmith.generator.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.marblesmith.engine.Size;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** Reads the tab-separated tables that ship beside these classes. */
public final class Tables {
    private Tables() {}

    /** The fields of each row. Lines that start with {@code # } explain the columns. */
    public static List<List<String>> read(String name) {
        try (InputStream in = requireNonNull(Tables.class.getResourceAsStream(name), name)) {
            List<List<String>> rows = new ArrayList<>();
            for (String line : new String(in.readAllBytes(), UTF_8).split("\n", -1)) {
                if (!line.isBlank() && !line.startsWith("# ")) {
                    rows.add(List.of(line.strip().split("\t", -1)));
                }
            }
            return rows;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The size in a row's first two fields. */
    public static Size size(List<String> row) {
        return new Size(Integer.parseInt(row.get(0)), Integer.parseInt(row.get(1)));
    }
}
