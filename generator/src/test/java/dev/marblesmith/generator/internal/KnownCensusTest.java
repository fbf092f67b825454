package dev.marblesmith.generator.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.marblesmith.engine.Size;
import java.util.List;
import org.junit.jupiter.api.Test;

class KnownCensusTest {
    @Test
    void theShippedRowsAreWhatTheCensusGives() {
        int checked = 0;
        for (List<String> row : Tables.read("census.tsv")) {
            if (Long.bitCount(Bits.inside(Tables.size(row))) <= 20) {
                assertThat(String.join("\t", row)).isEqualTo(CensusRows.of(Tables.size(row)));
                checked++;
            }
        }
        assertThat(checked).isEqualTo(19);
    }

    /** The census counts by Burnside's lemma and the stock by listing, so each checks the other. */
    @Test
    void theStockOfEveryScarceDepthHasAsManyBoardsAsTheCensusCounted() {
        for (List<String> row : Tables.read("census.tsv")) {
            Size size = Tables.size(row);
            KnownCensus census = KnownCensus.of(size);
            for (int depth = 0; depth <= census.greatestDepth(); depth++) {
                if (census.isScarce(depth)) {
                    assertThat((long) new Stock(new Target(size, depth), Filters.NONE, 2).total())
                            .as("%s depth %d", size, depth)
                            .isEqualTo(census.distinct(depth));
                }
            }
        }
    }

    @Test
    void spacingRefusesALayoutWithinFiveWallsInAnyOrientation() {
        Dice dice = new Dice(4, 0, 0);
        Spacing spacing = new Spacing();
        for (int i = 0; i < 500; i++) {
            long open = dice.word();
            assertThat(spacing.add(open)).isTrue();
            long flips = 0;
            while (Long.bitCount(flips) < 5) {
                flips |= 1L << dice.below(64);
            }
            assertThat(spacing.add(Bits.image(open ^ flips, new Size(10, 10), i % 8)))
                    .isFalse();
            assertThat(spacing.add(open ^ flips ^ Long.lowestOneBit(~flips))).isTrue();
        }
    }
}
