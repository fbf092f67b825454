package dev.marblesmith.generator.internal.census;

import static org.assertj.core.api.Assertions.assertThat;

import dev.marblesmith.generator.internal.depthmap.Bitboards;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class KnownCensusTest {
    @Tag("sweep")
    @Test
    void theShippedRowsAreWhatTheCensusGives() {
        int checked = 0;
        for (List<String> row : TsvResource.read("census.tsv")) {
            if (Long.bitCount(Bitboards.inside(TsvResource.size(row))) <= 20) {
                assertThat(String.join("\t", row)).isEqualTo(CensusRows.of(TsvResource.size(row)));
                checked++;
            }
        }
        assertThat(checked).isEqualTo(19);
    }
}
