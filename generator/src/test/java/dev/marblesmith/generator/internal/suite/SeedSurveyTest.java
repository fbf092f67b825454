package dev.marblesmith.generator.internal.suite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.marblesmith.engine.Problem;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeedSurveyTest {
    @Tag("sweep")
    @ParameterizedTest
    @CsvSource({"P13459, 1", "P13460, 2", "P15644, 3", "P15653, 4"})
    void familiesThatHadNoPartInTheSearchAreCaughtToo(Problem problem, int seed) {
        assertThat(SeedSurvey.coverage(problem, SeedSurvey.search(problem, seed))
                        .missed())
                .isEmpty();
    }
}
