package dev.marblesmith.formats.export;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A temporary file, for what would make memory grow with the number of cases. */
final class Scratch implements Closeable {
    private final Path file;
    final OutputStream out;

    Scratch() throws IOException {
        file = Files.createTempFile("marblesmith", ".export");
        file.toFile().deleteOnExit();
        out = new BufferedOutputStream(Files.newOutputStream(file));
    }

    /** All that has been written. */
    InputStream read() throws IOException {
        out.flush();
        return new BufferedInputStream(Files.newInputStream(file));
    }

    @Override
    public void close() throws IOException {
        try {
            out.close();
        } finally {
            Files.deleteIfExists(file);
        }
    }
}
