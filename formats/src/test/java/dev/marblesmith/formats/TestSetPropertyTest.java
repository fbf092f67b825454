package dev.marblesmith.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.marblesmith.engine.InputException;
import dev.marblesmith.engine.Problem;
import dev.marblesmith.engine.TestCase;
import dev.marblesmith.testing.RandomBoards;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class TestSetPropertyTest {
    @Property(tries = 300, seed = "1")
    void setsRoundTrip(
            @ForAll long seed,
            @ForAll String name,
            @ForAll TestSetWriter.Format format,
            @ForAll Problem problem,
            @ForAll boolean complete)
            throws IOException {
        String text = "x" + name.replace("\ufeff", "");
        List<TestCase> cases = IntStream.range(0, 3)
                .mapToObj(i -> TestCase.builder(RandomBoards.of(seed + i, 50))
                        .id(text + i)
                        .group(text)
                        .tags(List.of(text))
                        .build())
                .toList();
        StringWriter out = new StringWriter();
        TestSetWriter writer = TestSetWriter.builder(format)
                .problem(problem)
                .recipe(Map.of("seed", text))
                .open(out);
        for (TestCase testCase : cases) {
            writer.write(testCase);
        }
        writer.finish(complete);

        List<String> notes = new ArrayList<>();
        TestSetReader reader = TestSetReader.open(List.of(Input.of("set", out.toString())), notes::add);
        if (format == TestSetWriter.Format.TEXT) {
            assertThat(reader)
                    .toIterable()
                    .extracting(TestCase::board)
                    .isEqualTo(cases.stream().map(TestCase::board).toList());
            return;
        }
        assertThat(reader).toIterable().containsExactlyElementsOf(cases);
        assertThat(reader.problem()).contains(problem);
        assertThat(reader.isComplete()).isEqualTo(complete);
        assertThat(reader.recipe()).isEqualTo(format == TestSetWriter.Format.JSON ? Map.of("seed", text) : Map.of());
        assertThat(notes).hasSize(complete ? 0 : 1);
    }

    @Property(tries = 5000, seed = "2")
    void damagedBytesGiveCasesOrAnErrorInTheFile(@ForAll long seed) throws IOException {
        byte[] bytes = Files.readAllBytes(Path.of("src/test/resources/sets/version-1.json"));
        Random random = new Random(seed);
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            bytes[random.nextInt(bytes.length)] =
                    (byte) (random.nextBoolean() ? random.nextInt(256) : "{}[]\",:1 ".charAt(random.nextInt(9)));
        }
        try (TestSetReader reader =
                TestSetReader.open(List.of(Input.of("set", new ByteArrayInputStream(bytes))), note -> {})) {
            assertThat(reader).toIterable().isNotEmpty();
        } catch (InputException e) {
            assertThat(e.file()).contains("set");
        }
    }
}
