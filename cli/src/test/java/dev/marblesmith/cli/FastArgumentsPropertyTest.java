package dev.marblesmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.marblesmith.cli.command.FastArguments;
import dev.marblesmith.cli.command.Subcommand;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class FastArgumentsPropertyTest {
    private static final List<String> COMMANDS = List.of("solve", "verify", "judge");
    private static final List<String> PIECES = List.of(
            "a.txt",
            "-",
            "@b",
            "",
            "\"q\"",
            "--problem|15644",
            "--problem|EXACT",
            "--problem|7",
            "--format|json",
            "--format|Text",
            "--format|xml",
            "--answer|2 LU",
            "--answer|-1",
            "--answer|",
            "--answer|--moves",
            "--moves|LU",
            "--moves",
            "--all",
            "--",
            "-h",
            "--problem=13460",
            "--answer=",
            "--all=false",
            "--force",
            "-o|x",
            "-o=y",
            "--output|z",
            "--limit|5",
            "--limit=-1",
            "--limit|010",
            "--limit|0x10",
            "--limit|",
            "--report|r.html",
            "--lang|ko",
            "--lang=fr");

    @Property(tries = 2200, seed = "1")
    void picocliReadsAlikeWhateverIsReadWithoutIt(@ForAll long seed) {
        Random random = new Random(new SplittableRandom(seed).nextLong());
        List<String> arguments = new ArrayList<>(List.of(COMMANDS.get(random.nextInt(COMMANDS.size()))));
        for (int i = random.nextInt(4); i > 0; i--) {
            arguments.addAll(List.of(PIECES.get(random.nextInt(PIECES.size())).split("\\|", -1)));
        }
        Subcommand quick = FastArguments.parse(arguments);
        if (quick != null) {
            Object parsed = Commands.parserFor(arguments)
                    .parseArgs(arguments.toArray(new String[0]))
                    .subcommand()
                    .commandSpec()
                    .userObject();
            assertThat(quick).as("%s", arguments).usingRecursiveComparison().isEqualTo(parsed);
        }
    }

    @Test
    void theCommonCallsTakeIt() {
        assertThat(FastArguments.parse(List.of("solve", "b.txt", "--problem", "13460")))
                .isNotNull();
        assertThat(FastArguments.parse(List.of("verify", "b.txt", "--answer", "-1")))
                .isNotNull();
        assertThat(FastArguments.parse(List.of("judge", "a.cpp", "--problem", "13460")))
                .isNotNull();
    }
}
