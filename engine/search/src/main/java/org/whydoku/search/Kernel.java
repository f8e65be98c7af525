package org.whydoku.search;

/** The outcome of a kernel's latest search. */
public interface Kernel {

    /** Returns the digit of each cell in the first solution found. */
    int[] solution();

    /** Returns how many branches were tried. */
    long branches();
}
