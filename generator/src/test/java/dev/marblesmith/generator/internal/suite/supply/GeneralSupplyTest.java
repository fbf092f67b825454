package dev.marblesmith.generator.internal.suite.supply;

import static org.assertj.core.api.Assertions.assertThat;

import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.Rules;
import dev.marblesmith.engine.mistake.internal.Flavour;
import dev.marblesmith.engine.mistake.internal.Flaw;
import dev.marblesmith.engine.mistake.internal.FlawedProgram;
import dev.marblesmith.engine.mistake.internal.FlawedPrograms;
import dev.marblesmith.engine.mistake.internal.Setting;
import dev.marblesmith.generator.internal.SeededRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class GeneralSupplyTest {
    /** A suite gives a program up after eight misses in a row. */
    @Tag("sweep")
    @Test
    void mostSearchesExposeAKeyWithOneDigitForTheColumn() {
        Setting setting = Setting.of(Problem.P13460, Rules.parse("reds=3,side=30"));
        FlawedProgram program = FlawedPrograms.family(Flaw.VISITED_KEY_NARROW, setting).stream()
                .filter(each -> each.fault().flavour() == Flavour.ROW_TIMES_TEN)
                .findFirst()
                .orElseThrow();
        GeneralSupply supply = new GeneralSupply(setting);
        assertThat(IntStream.range(0, 12)
                        .filter(seed -> supply.exposing(program, new SeededRandom(seed, 0, 0)) != null)
                        .count())
                .isGreaterThan(6);
    }
}
