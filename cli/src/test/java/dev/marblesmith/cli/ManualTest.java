package dev.marblesmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.marblesmith.engine.mistake.Mistake;
import dev.marblesmith.testing.Places;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

/** Holds the manual against the program. */
class ManualTest {
    private static final Pattern SESSION = Pattern.compile("(?s)```console\n(.*?)```");

    /**
     * Runs each {@code $} line of a page's {@code console} blocks. What follows the line must be its output, stdout
     * before stderr, where {@code ...} stands for any text.
     */
    @ParameterizedTest
    @ValueSource(strings = {"README.md", "README.ko.md"})
    void theCommandsGiveTheOutputShown(String page, @TempDir Path folder) throws Exception {
        Shell shell = new Shell(folder);
        Files.createSymbolicLink(folder.resolve("examples"), Places.root().resolve("examples"));
        List<String> steps = SESSION.matcher(Files.readString(Places.root().resolve(page)))
                .results()
                .flatMap(block ->
                        Stream.of(block.group(1).split("(?m)^\\$ ", -1)).skip(1))
                .toList();
        assertThat(steps).hasSizeGreaterThan(3);
        for (String step : steps) {
            String[] parts = step.split("\n", 2);
            Cli run = shell.run(parts[0]);
            String shown = Stream.of(parts[1].split("(?m)^\\.\\.\\.\n|(?<= )\\.\\.\\.$", -1))
                    .map(Pattern::quote)
                    .collect(Collectors.joining(".*"));
            assertThat(run.out() + run.err()).as(parts[0]).matches("(?s)" + shown);
        }
    }

    @Test
    void everyFlagIsInTheCommandReference() throws IOException {
        String reference = Files.readString(Places.root().resolve("docs/commands.md"));
        for (CommandLine command :
                Commands.parserFor(List.of()).getSubcommands().values()) {
            assertThat(reference).contains("`" + command.getCommandName());
            command.getCommandSpec()
                    .options()
                    .forEach(option -> assertThat(reference).contains(option.longestName()));
        }
    }

    @Test
    void everyExampleInTheHelpParses() {
        for (CommandLine command :
                Commands.parserFor(List.of()).getSubcommands().values()) {
            for (String example : command.getCommandSpec().usageMessage().footer()) {
                List<String> words = Pattern.compile("\"[^\"]*\"|'[^']*'|\\S+")
                        .matcher(example)
                        .results()
                        .map(word -> word.group().replaceAll("[\"']", ""))
                        .skip(1)
                        .takeWhile(word -> !word.matches("[|>]"))
                        .toList();
                assertThat(Commands.parserFor(words)
                                .parseArgs(words.toArray(new String[0]))
                                .hasSubcommand())
                        .as(example)
                        .isTrue();
            }
        }
    }

    @Test
    void everyMistakeIsInTheCatalogueTable() throws IOException {
        String page = Files.readString(Places.root().resolve("docs/mistakes.md"));
        Mistake.all().forEach(mistake -> assertThat(page).contains("`" + mistake.id() + "`"));
    }

    @Test
    void everyLinkLeadsToAFile() throws IOException {
        try (Stream<Path> pages = Files.walk(Places.root(), 2)) {
            for (Path page :
                    pages.filter(file -> file.toString().endsWith(".md")).toList()) {
                Pattern.compile("]\\((?!http)([^)#]+)")
                        .matcher(Files.readString(page))
                        .results()
                        .forEach(link ->
                                assertThat(page.resolveSibling(link.group(1))).exists());
            }
        }
    }
}
