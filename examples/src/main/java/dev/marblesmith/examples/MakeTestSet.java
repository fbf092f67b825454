package dev.marblesmith.examples;

import dev.marblesmith.engine.Difficulty;
import dev.marblesmith.engine.Problem;
import dev.marblesmith.formats.TestSetWriter;
import dev.marblesmith.generator.BoardRequest;
import dev.marblesmith.generator.CaseStream;
import dev.marblesmith.generator.Generator;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Generates a test set by difficulty and saves it. The argument is the file to write. */
public final class MakeTestSet {
    private MakeTestSet() {}

    public static void main(String[] arguments) throws IOException {
        BoardRequest request = BoardRequest.builder()
                .mix(Difficulty.EASY, 10)
                .mix(Difficulty.HARD, 10)
                .seed(1)
                .build();
        try (CaseStream cases = Generator.generate(request);
                Writer out = Files.newBufferedWriter(Path.of(arguments[0]), StandardOpenOption.CREATE_NEW)) {
            TestSetWriter set = TestSetWriter.builder(TestSetWriter.Format.JSON)
                    .problem(Problem.P15644)
                    .recipe(request.recipe())
                    .open(out);
            while (cases.hasNext()) {
                set.write(cases.next());
            }
            set.finish(cases.status() == CaseStream.Status.COMPLETE);
        }
    }
}
