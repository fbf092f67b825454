package dev.marblesmith.cli.command;

import dev.marblesmith.cli.option.Format;
import dev.marblesmith.cli.option.LanguageOption;
import dev.marblesmith.cli.option.OutputOptions;
import dev.marblesmith.cli.option.ProblemOption;
import dev.marblesmith.cli.option.ReportOption;
import dev.marblesmith.engine.Problem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads well-formed uses of {@code solve}, {@code verify} and {@code judge} without picocli, which takes longer to start
 * than the JVM. Anything else, and anything wrong, is left to picocli, so errors and help have one source.
 *
 * <p>The lists of flags here are frozen. A new flag is declared once, on its command, and a call that uses it simply
 * goes through picocli.
 */
public final class FastArguments {
    private static final Map<String, Set<String>> FLAGS = Map.of(
            "solve", Set.of("--problem", "--format", "-o", "--force", "--all", "--limit"),
            "verify", Set.of("--problem", "--format", "-o", "--force", "--answer", "--moves", "--lang", "--report"),
            "judge", Set.of("--problem", "--format", "-o", "--force", "--lang", "--report"));
    private static final Set<String> SWITCHES = Set.of("--force", "--all");

    private FastArguments() {}

    /** The command with its fields set, or null if the arguments are not plain. */
    public static @Nullable Subcommand parse(List<String> arguments) {
        Set<String> known = arguments.isEmpty() ? null : FLAGS.get(arguments.get(0));
        if (known == null) {
            return null;
        }
        Map<String, String> flags = new HashMap<>();
        List<Path> files = new ArrayList<>();
        try {
            for (Iterator<String> words = arguments.listIterator(1); words.hasNext(); ) {
                String word = words.next();
                if (isValue(word)) {
                    files.add(Path.of(word));
                    continue;
                }
                int equals = word.indexOf('=');
                String name = equals < 0 ? word : word.substring(0, equals);
                String flag = name.equals("--output") ? "-o" : name;
                String value = valueOf(flag, equals < 0 ? null : word.substring(equals + 1), words);
                if (!known.contains(flag) || value == null || flags.put(flag, value) != null) {
                    return null;
                }
            }
            return switch (arguments.get(0)) {
                case "solve" -> solve(flags, files);
                case "judge" -> judge(flags, files);
                default -> files.size() <= 2 ? verify(flags, files) : null;
            };
        } catch (IllegalArgumentException badValue) {
            return null;
        }
    }

    /** The flag's value, from after its {@code =} or else the next word. Empty for a switch, and null if in doubt. */
    private static @Nullable String valueOf(String flag, @Nullable String attached, Iterator<String> words) {
        if (SWITCHES.contains(flag)) {
            return attached == null ? "" : null;
        }
        String value = attached == null && words.hasNext() ? words.next() : attached;
        // -1 looks like a flag, but is the commonest answer of all.
        return value != null && (isValue(value) || value.equals("-1")) ? value : null;
    }

    private static boolean isValue(String word) {
        return !word.startsWith("-") || word.equals("-");
    }

    private static @Nullable Path pathOf(@Nullable String word) {
        return word == null ? null : Path.of(word);
    }

    private static Subcommand solve(Map<String, String> flags, List<Path> files) {
        SolveCommand command = new SolveCommand();
        command.files = files;
        command.all = flags.containsKey("--all");
        String limit = flags.get("--limit");
        command.limit = limit == null ? null : Long.valueOf(limit);
        apply(flags, command.problem, command.output);
        return command;
    }

    private static Subcommand verify(Map<String, String> flags, List<Path> files) {
        VerifyCommand command = new VerifyCommand();
        command.boards = files.isEmpty() ? command.boards : files.get(0);
        command.answers = files.size() < 2 ? null : files.get(1);
        command.answer = flags.get("--answer");
        command.moves = flags.get("--moves");
        apply(flags, command.reportOption, command.language);
        apply(flags, command.problem, command.output);
        return command;
    }

    private static Subcommand judge(Map<String, String> flags, List<Path> files) {
        JudgeCommand command = new JudgeCommand();
        command.arguments = files;
        apply(flags, command.reportOption, command.language);
        apply(flags, command.problem, command.output);
        return command;
    }

    private static void apply(Map<String, String> flags, ReportOption report, LanguageOption language) {
        report.file = pathOf(flags.get("--report"));
        language.language = LanguageOption.Language.valueOf(
                flags.getOrDefault("--lang", "en").toUpperCase(Locale.ROOT));
    }

    private static void apply(Map<String, String> flags, ProblemOption problem, OutputOptions output) {
        String id = flags.get("--problem");
        String format = flags.get("--format");
        output.file = pathOf(flags.get("-o"));
        output.force = flags.containsKey("--force");
        problem.given = id == null ? null : Problem.of(id);
        output.format = format == null ? null : Format.valueOf(format.toUpperCase(Locale.ROOT));
    }
}
