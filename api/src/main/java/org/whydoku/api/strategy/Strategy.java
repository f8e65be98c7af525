package org.whydoku.api.strategy;

import org.pf4j.ExtensionPoint;

/**
 * Finds the steps of one technique. Plugins implement it, in a public class with {@code @Extension} and a constructor
 * that takes nothing.
 *
 * <p>The host makes one instance for each solving thread, so an instance may keep scratch arrays; it should allocate
 * them on first use, and must expect boards of different geometries. The same board must give the same steps in the
 * same order.
 *
 * <p>Its words live in {@code messages.properties} (and {@code messages_de.properties}) in UTF-8, in the package of the
 * class or the nearest package above it:
 *
 * <ul>
 *   <li>{@code ID.name}: the name of the technique;
 *   <li>{@code ID.about}: what the pattern is and why it works, in general;
 *   <li>{@code ID.step}: the explanation of one step, with the placeholders that {@link StepBuilder} describes;
 *   <li>{@code ID.role.ROLE} or {@code role.ROLE}: the label of a role in a picture's legend.
 * </ul>
 *
 * Without them, the host derives its prose from the proof.
 */
public interface Strategy extends ExtensionPoint {

    /** Describes the technique. Called once or more, and must be cheap. */
    Technique technique();

    /** Reports steps until there are no more, or {@code findings} says to stop. The board does not change meanwhile. */
    void find(Board board, Findings findings);
}
