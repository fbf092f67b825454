package dev.marblesmith.formats.internal;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** The hash that manifests, package ids and pages use. */
public final class Digests {
    private Digests() {}

    /** A new SHA-256 digest. */
    public static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }
}
