package org.whydoku.search.rules;

/** A condition on some cells. Its arrays have a set of digits for each of them. One instance serves one thread. */
public interface Rule {

    /** Returns the cells, in the order of the other methods' arrays. */
    int[] cells();

    /** Returns whether it should wait until the other rules have nothing more to remove. */
    default boolean isCostly() {
        return false;
    }

    /** Finds live digits that are in no filling: all that it can, in one go. Returns false if there is no filling at all. */
    boolean findUnsupported(int[] live, int[] unsupported);

    /**
     * Says why the live digits have no filling.
     *
     * @param gone digits that are no longer live; it is narrowed to those that are to blame, so that the others could
     *     all come back and there would still be no filling
     */
    void blame(int[] live, int[] gone);
}
