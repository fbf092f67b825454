package dev.marblesmith.generator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.TestCase;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A suite is what the judge grades with by default, so a change to one changes grades. If a test here fails, seeds
 * give other suites than before: undo that, or raise {@link Generator#VERSION} with the new hashes.
 */
class SuiteBytesTest {
    @ParameterizedTest
    @CsvSource({
        "P13459, 2:bace8ea05fc627ee",
        "P13460, 2:fceb0284568588ef",
        "P15644, 2:8661918eb3997b39",
        "P15653, 2:a42d87e80afc24c1",
        "EXACT, 2:b28b57fb35add8f1"
    })
    void defaultSuitesKeepTheirCases(Problem problem, String expected) throws NoSuchAlgorithmException {
        assertThat(versionAndHash(Suite.builder(problem).build())).isEqualTo(expected);
    }

    @Test
    void anotherSeedAndCountKeepTheirCases() throws NoSuchAlgorithmException {
        Suite suite = Suite.builder(Problem.P15644).seed(7).count(40).build();
        assertThat(versionAndHash(suite)).isEqualTo("2:99857ea7ba74093d");
    }

    private static String versionAndHash(Suite suite) throws NoSuchAlgorithmException {
        MessageDigest digest = MessageDigest.getInstance("SHA-256");
        for (TestCase each : suite.cases()) {
            digest.update((each.id() + " " + each.group() + " " + each.tags() + "\n" + each.board()).getBytes(UTF_8));
        }
        return Generator.version() + ":" + HexFormat.of().formatHex(digest.digest(), 0, 8);
    }
}
