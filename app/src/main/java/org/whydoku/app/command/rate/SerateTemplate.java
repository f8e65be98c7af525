package org.whydoku.app.command.rate;

import java.util.function.IntFunction;

/**
 * One of serate's output templates.
 *
 * @param specifiers the letters that mean something after {@code %} at this template's moment
 */
record SerateTemplate(String text, String specifiers) {

    static SerateTemplate atStart(String text) {
        return new SerateTemplate(text, "gimMnlt");
    }

    static SerateTemplate beforeStep(String text) {
        return new SerateTemplate(text, "gimMlt");
    }

    static SerateTemplate afterStep(String text) {
        return new SerateTemplate(text, "gimMnrRSshelt");
    }

    static SerateTemplate atEnd(String text) {
        return new SerateTemplate(text, "ginrpdRSPTDUelt");
    }

    boolean usesAny(String letters) {
        for (int at = text.indexOf('%'); at >= 0 && at + 1 < text.length(); at = text.indexOf('%', at + 2)) {
            if (letters.indexOf(text.charAt(at + 1)) >= 0 && specifiers.indexOf(text.charAt(at + 1)) >= 0) {
                return true;
            }
        }
        return false;
    }

    /** Appends the filled template and, if that is any text, a line break. */
    void fill(StringBuilder out, IntFunction<String> values) {
        int start = out.length();
        int at = 0;
        while (at < text.length()) {
            char letter = text.charAt(at++);
            if (letter == '%' && at < text.length()) {
                char specifier = text.charAt(at++);
                out.append(specifiers.indexOf(specifier) < 0 ? String.valueOf(specifier) : values.apply(specifier));
            } else {
                out.append(letter);
            }
        }
        if (out.length() > start) {
            out.append('\n');
        }
    }
}
