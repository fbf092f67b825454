package dev.marblesmith.formats.export;

/** Keeps the user's text as text in each language of a package. */
final class Escapes {
    private Escapes() {}

    /** A quoted scalar, for text that has no control characters. */
    static String yaml(String text) {
        return "\"" + text.replace("\\", "\\\\").replace("\"", "\\\"") + "\"";
    }

    static String html(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    /** One line. Besides Markdown's own signs, this covers those that judges use for formulas and embeds. */
    static String markdown(String line) {
        return line.replaceAll("[\\\\`*_{}\\[\\]#+=|!~$^@-]", "\\\\$0")
                .replaceFirst("^(\\d+)([.)])", "$1\\\\$2")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
    }

    static String tex(String text) {
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            escaped.append(
                    switch (c) {
                        case '{', '}', '$', '&', '#', '_', '%' -> "\\" + c;
                        case '\\' -> "\\textbackslash{}";
                        case '^' -> "\\textasciicircum{}";
                        case '~' -> "\\textasciitilde{}";
                        case '<' -> "\\textless{}";
                        case '>' -> "\\textgreater{}";
                        case '|' -> "\\textbar{}";
                        default -> String.valueOf(c);
                    });
        }
        return escaped.toString();
    }
}
