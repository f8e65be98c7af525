package org.whydoku.app.command.rate;

import org.jspecify.annotations.Nullable;
import org.whydoku.api.rating.Rating;

/**
 * One puzzle's result.
 *
 * @param puzzle its {@link PuzzleText}
 * @param clues the number of its given digits
 * @param canonical the form that was rated in its place, if any
 */
record Rated(String puzzle, int clues, @Nullable String canonical, Rating rating) {}
