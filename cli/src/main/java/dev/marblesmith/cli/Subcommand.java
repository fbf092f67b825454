package dev.marblesmith.cli;

import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What every command has. */
@Command(
        sortOptions = false,
        abbreviateSynopsis = true,
        descriptionHeading = "%n",
        parameterListHeading = "%n",
        optionListHeading = "%n",
        footerHeading = "%nExamples:%n")
abstract class Subcommand {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            order = 99,
            description = "Show this help.")
    boolean help;

    /** Does the command's work, and returns the exit code. */
    abstract int run(Console console) throws IOException;

    /** What {@code --help} says of {@code --format}. */
    String formats() {
        return "text or json.";
    }
}
