package dev.marblesmith.verifier.internal.evidence;

import dev.marblesmith.verifier.Hint;
import dev.marblesmith.verifier.Message;
import dev.marblesmith.verifier.internal.Phrase;

/** Makes the hints of explanations. */
public final class Hints {
    private Hints() {}

    public static Hint of(String id, String key, Object... arguments) {
        return new Hint(id, Message.of(Phrase.onFault(key, arguments)));
    }

    /** The same hint, with its message as the argument of another. */
    public static Hint within(String key, Hint hint) {
        return new Hint(
                hint.id(),
                Message.of(language ->
                        Phrase.onFault(key, hint.message().in(language)).apply(language)));
    }
}
