/** The Sudoku Explainer scale: its stages in order, as a rating and as the strategies of the profile {@code se}. */
@NullMarked
package org.whydoku.plugins.serating;

import org.jspecify.annotations.NullMarked;
