package org.whydoku.api.scene;

/**
 * What a shape stands for.
 *
 * @param role words such as {@code arrow weak} or {@code value given}, which can serve as classes of a style sheet
 * @param key the id of the entry of the key that explains it, or empty
 * @param cell the cell that it belongs to, or -1
 * @param digit the candidate of that cell that it belongs to, or 0
 * @param constraint the index of the drawn rule that it shows, or -1
 */
public record Meaning(String role, String key, int cell, int digit, int constraint) {

    /** Returns a meaning that has only a role. */
    public static Meaning of(String role) {
        return new Meaning(role, "", -1, 0, -1);
    }

    /** Returns a copy that an entry of the key explains. */
    public Meaning keyed(String id) {
        return new Meaning(role, id, cell, digit, constraint);
    }

    /** Returns a copy that belongs to a candidate, or with digit 0 to a cell. */
    public Meaning at(int inCell, int ofDigit) {
        return new Meaning(role, key, inCell, ofDigit, constraint);
    }

    /** Returns a copy that belongs to a drawn rule. */
    public Meaning showing(int index) {
        return new Meaning(role, key, cell, digit, index);
    }
}
