package dev.marblesmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.marblesmith.formats.TestSetReader;
import dev.marblesmith.testing.Places;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReferenceDataTest {
    @ParameterizedTest
    @CsvSource({"official-samples.jsonl, 28", "public-boards.jsonl, 96"})
    void publishedBoardsGiveThePublishedOutput(String file, int count) throws IOException {
        List<String> lines = Files.readAllLines(Places.reference(file));
        assertThat(lines).hasSize(count);
        for (String line : lines) {
            JsonNode sample = new ObjectMapper().readTree(line);
            String input = sample.get("input").asText();
            String published = sample.get("output").asText();
            String problem = "--problem " + sample.get("problem").asText();
            String ours = Cli.pipe(input, "solve", problem).exits(0).out();
            assertThat(ours.lines().findFirst())
                    .as(line)
                    .isEqualTo(published.lines().findFirst());
            assertThat(ours).hasSameSizeAs(published);
            Cli.pipe(input, "verify", problem, "--answer", List.of(published)).exits(0);
        }
    }

    @Test
    void everyPastedFormReadsAsTheCleanOne() throws IOException {
        String clean = Files.readString(Places.reference("pasted/clean.txt"));
        try (Stream<Path> files = Files.list(Places.reference("pasted"))) {
            assertThat(files.filter(file -> !file.getFileName().toString().startsWith("bad-")))
                    .hasSizeGreaterThanOrEqualTo(17)
                    .allSatisfy(file -> {
                        assertThat(Cli.run("solve --problem 15653", file)
                                        .exits(0)
                                        .out())
                                .isEqualTo("4\n7\n");
                        assertThat(TestSetReader.readAll(file).stream()
                                        .map(testCase -> testCase.board().toText())
                                        .collect(Collectors.joining("\n")))
                                .isEqualTo(clean);
                    });
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        header-disagrees    | :1:1: the header promises 10 rows, but 9 follow
        short-row           | :4:6: the row is 1 cell short
        open-border         | :3:1: the border must be wall
        no-blue             | :2:1: no blue marble
        stray-character     | :3:2: found 'x'
        second-board-broken | :17:4: two red marbles, at line 14, column 2 and at line 17, column 4
        empty               | : no board found
        """)
    void everyBadFileIsRefusedWithItsCause(String name, String message) {
        Path file = Places.reference("pasted/bad-" + name + ".txt");
        Cli run = Cli.run("solve", file).exits(2);
        assertThat(run.err()).contains(file + message);
        assertThat(run.out()).isEmpty();
    }
}
