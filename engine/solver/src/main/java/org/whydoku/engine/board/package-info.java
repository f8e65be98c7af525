/** The mutable board, with its trail and choice points. */
@NullMarked
package org.whydoku.engine.board;

import org.jspecify.annotations.NullMarked;
