package org.whydoku.app.command.rate;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.rating.Rating;
import org.whydoku.engine.io.PuzzleText;

/**
 * One puzzle's result.
 *
 * @param puzzle its {@link PuzzleText}
 * @param clues the number of its given digits
 * @param canonical the form that was rated in its place, if any
 * @param uses the steps of each technique in the default path; empty unless they are asked for
 */
record Rated(String puzzle, int clues, @Nullable String canonical, Rating rating, Map<String, Integer> uses) {}
