package dev.marblesmith.verifier;

import java.util.Locale;
import java.util.function.Function;

/** A sentence for a person, which can be put in English or Korean. Immutable. */
public final class Message {
    private final Function<Locale, String> text;

    private Message(Function<Locale, String> text) {
        this.text = text;
    }

    /** A message that a function puts into words, when it is asked for. */
    public static Message of(Function<Locale, String> text) {
        return new Message(text);
    }

    /** The text in Korean for a Korean locale, and in English for any other. */
    public String in(Locale locale) {
        return text.apply(locale);
    }

    /** The text in English. */
    @Override
    public String toString() {
        return in(Locale.ENGLISH);
    }
}
