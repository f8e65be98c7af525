package org.whydoku.engine.json;

import org.whydoku.engine.trace.Trace;

/**
 * A trace as it was read. Nothing in it is checked yet: verify it before it is shown.
 *
 * @param solution the grid that it says it ends in; empty if it names none
 */
public record SavedTrace(Trace trace, String solution) {}
