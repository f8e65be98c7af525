package org.whydoku.plugins.pictures.read;

import org.jspecify.annotations.Nullable;
import org.whydoku.api.grid.Position;

/**
 * What one grid was read as.
 *
 * @param position null if the grid is no puzzle, and the only warning says why
 * @param sound whether its clues have exactly one solution
 */
public record Reading(GridView view, @Nullable Position position, boolean sound, Remarks remarks) {}
