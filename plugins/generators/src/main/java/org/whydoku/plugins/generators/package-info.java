/** Generators: one digs clues out of a full grid, and one searches for digits that suit a pattern of clue cells. */
@NullMarked
package org.whydoku.plugins.generators;

import org.jspecify.annotations.NullMarked;
