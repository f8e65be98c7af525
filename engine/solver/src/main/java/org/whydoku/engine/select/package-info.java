/** Questions about the puzzles of a list: which match, which are the same, and in what order. */
@NullMarked
package org.whydoku.engine.select;

import org.jspecify.annotations.NullMarked;
