package org.whydoku.api.scene;

/** What to draw of a position besides its digits. Immutable. */
public final class Look {
    /** The digits alone, as a puzzle is printed. */
    public static final Look PLAIN = new Look(false, false, Marks.NONE);

    private final boolean candidates;
    private final boolean numbered;
    private final Marks marks;

    private Look(boolean candidates, boolean numbered, Marks marks) {
        this.candidates = candidates;
        this.numbered = numbered;
        this.marks = marks;
    }

    /** Returns whether the candidates are drawn. */
    public boolean candidates() {
        return candidates;
    }

    /** Returns whether the rows and columns are numbered. */
    public boolean numbered() {
        return numbered;
    }

    /** Returns the player's marks. */
    public Marks marks() {
        return marks;
    }

    /** Returns a copy with or without the candidates. */
    public Look withCandidates(boolean shown) {
        return new Look(shown, numbered, marks);
    }

    /** Returns a copy with the numbers of rows and columns. */
    public Look withNumbers() {
        return new Look(candidates, true, marks);
    }

    /** Returns a copy with a player's marks. */
    public Look with(Marks own) {
        return new Look(candidates, numbered, own);
    }
}
