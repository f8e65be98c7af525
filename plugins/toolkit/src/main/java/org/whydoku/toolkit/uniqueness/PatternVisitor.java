package org.whydoku.toolkit.uniqueness;

/** Receives the deadly patterns that a search finds. */
@FunctionalInterface
public interface PatternVisitor {

    /** Takes a pattern that is valid only during the call, and returns whether to go on searching. */
    boolean visit(DeadlyPattern pattern);
}
