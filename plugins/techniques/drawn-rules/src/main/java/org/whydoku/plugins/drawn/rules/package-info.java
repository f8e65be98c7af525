/** What the techniques share: the rules of a board, the totals that follow from them, and trying a few together. */
@NullMarked
package org.whydoku.plugins.drawn.rules;

import org.jspecify.annotations.NullMarked;
