package dev.marblesmith.cli;

import java.util.Locale;
import picocli.CommandLine.Option;

/** The {@code --lang} flag. */
final class LanguageOption {
    enum Language {
        EN,
        KO;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Option(
            names = "--lang",
            paramLabel = "en|ko",
            order = 80,
            description = "The language of verdicts: English (the default) or Korean.")
    Language language = Language.EN;

    Locale locale() {
        return language == Language.KO ? Locale.KOREAN : Locale.ENGLISH;
    }
}
