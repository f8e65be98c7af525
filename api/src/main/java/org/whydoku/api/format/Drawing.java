package org.whydoku.api.format;

import java.util.List;

/**
 * Drawings of one look that a file has without saying what they mean, and the rule that its format took them for. The
 * read option {@code drawings=NAME:KIND,NAME:none} takes them for another.
 *
 * @param name such as "green-line"
 * @param count how many there are; 0 for a rule that only the words state
 * @param kind the id of a kind of constraint or of a rule, or {@link #NONE}
 * @param choices what else they can be taken for, the likeliest first, {@code kind} and {@link #NONE} among them
 */
public record Drawing(String name, int count, String kind, List<String> choices) {
    /** The name of the read option. */
    public static final String OPTION = "drawings";

    /** The kind of drawings that stand for no rule. */
    public static final String NONE = "none";

    /** Copies the choices. */
    public Drawing {
        choices = List.copyOf(choices);
    }
}
