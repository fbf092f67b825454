package dev.marblesmith.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.marblesmith.engine.TestCase;
import dev.marblesmith.generator.internal.depthmap.Layout;
import dev.marblesmith.generator.internal.depthmap.Placement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Requests past the depths that a search reaches from scratch. */
class DeepBoardsTest {
    private static BoardRequest.Builder request() {
        return BoardRequest.builder().seed(1);
    }

    private static List<TestCase> generate(BoardRequest.Builder request) {
        return Generator.generate(request.build()).toList();
    }

    private static int depth(TestCase testCase) {
        return testCase.solution().depth().orElseThrow();
    }

    @Tag("sweep")
    @Test
    void aDepthThatRunsDryIsSkipped() {
        List<TestCase> cases = generate(request().depths(100, 113).count(100));
        assertThat(cases.stream().map(testCase -> Placement.of(testCase.board()).key()))
                .hasSize(100)
                .doesNotHaveDuplicates();
        assertThat(cases).allMatch(testCase -> depth(testCase) >= 100 && depth(testCase) <= 113);
        assertThat(cases.stream().filter(testCase -> depth(testCase) == 113)).hasSizeBetween(1, 6);
    }

    @Test
    void deepBoardsAreNotOneFamily() {
        List<Layout> unrelated = new ArrayList<>();
        for (TestCase testCase : generate(request().depths(71, 95).count(50))) {
            Layout layout = Layout.of(testCase.board());
            if (unrelated.stream().allMatch(other -> wallsApart(layout, other) >= 12)) {
                unrelated.add(layout);
            }
        }
        assertThat(unrelated).hasSizeGreaterThanOrEqualTo(35);
    }

    private static int wallsApart(Layout one, Layout other) {
        return IntStream.range(0, 8)
                .map(symmetry ->
                        Long.bitCount(one.open() ^ other.image(symmetry).open()))
                .min()
                .orElseThrow();
    }

    @Tag("sweep")
    @Test
    void neitherThreadsNorCountChangeWhatIsSkipped() {
        List<TestCase> alone =
                generate(request().size("6x9").depths(31, 40).count(72).threads(1));
        assertThat(alone.stream().filter(testCase -> depth(testCase) == 40)).hasSizeLessThan(7);
        assertThat(generate(request().size("6x9").depths(31, 40).count(55).threads(3)))
                .isEqualTo(alone.subList(0, 55));
    }

    @Tag("sweep")
    @Test
    void boardsFromScratchKeepTheirTurnsWhenADeeperDepthRunsDry() {
        // 6x9 is searched from scratch up to depth 30, and has only a few boards of depth 40.
        List<TestCase> cases = generate(request().size("6x9").depths(30, 40).count(11 * 12));
        assertThat(cases.stream().filter(testCase -> depth(testCase) == 40)).hasSizeLessThan(12);
        for (int i = 0; i < cases.size(); i++) {
            assertThat(depth(cases.get(i)) == 30).as("case %d", i).isEqualTo(i % 11 == 0);
        }
    }

    @Test
    void aRequestEndsWhenEveryDepthIsDry() {
        try (CaseStream cases = Generator.generate(
                request().size("7x8").depths(52, 53).count(1000).budget(20_000).build())) {
            assertThat(cases).toIterable().hasSizeBetween(2, 999);
            assertThat(cases.status()).isEqualTo(CaseStream.Status.OUT_OF_BUDGET);
        }
    }
}
