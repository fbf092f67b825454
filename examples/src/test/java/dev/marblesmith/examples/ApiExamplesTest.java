package dev.marblesmith.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.marblesmith.engine.TestCase;
import dev.marblesmith.formats.TestSetReader;
import dev.marblesmith.testing.Installed;
import dev.marblesmith.testing.Places;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ApiExamplesTest {
    private static List<String> printed(Consumer<String[]> main, String... arguments) {
        PrintStream original = System.out;
        ByteArrayOutputStream captured = new ByteArrayOutputStream();
        System.setOut(new PrintStream(captured, true, UTF_8));
        try {
            main.accept(arguments);
        } finally {
            System.setOut(original);
        }
        return captured.toString(UTF_8).lines().toList();
    }

    @Test
    void makeTestSet(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("tests.json");
        MakeTestSet.main(new String[] {file.toString()});
        assertThat(TestSetReader.readAll(file))
                .hasSize(20)
                .extracting(TestCase::group)
                .containsOnly("easy", "hard");
    }

    @Tag("sweep")
    @Test
    void gradeClass(@TempDir Path folder) throws IOException {
        Installed.orSkip("g++");
        Path solutions = Places.root().resolve("examples/solutions");
        Files.copy(solutions.resolve("right/bfs.cpp"), folder.resolve("kim.cpp"));
        Files.copy(solutions.resolve("wrong/cap_eleven.cpp"), folder.resolve("lee.cpp"));
        assertThat(String.join("\n", printed(GradeClass::main, folder.toString())))
                .matches("kim.cpp 100/100 \\[]\nlee.cpp \\d\\d/100 \\[cap-eleven]");
    }

    @Test
    void solveBoard() {
        assertThat(printed(SolveBoard::main))
                .containsExactly(
                        "2", "LU", "LEFT: red at Position[row=2, column=1]", "UP: red at Position[row=1, column=1]");
    }

    @Test
    void verifyAnswers() {
        assertThat(printed(VerifyAnswers::main))
                .containsExactly("2 LU -> AC", "3 LLU -> WA not-optimal", "2 lu -> PE lower-case");
    }
}
