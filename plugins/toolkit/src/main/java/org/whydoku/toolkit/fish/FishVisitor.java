package org.whydoku.toolkit.fish;

/** Receives the fish that a search finds. */
@FunctionalInterface
public interface FishVisitor {

    /** Takes a fish that is valid only during the call, and returns whether to go on searching. */
    boolean visit(Fish fish);
}
