/** A list that the user has open: its rows, their ratings as they come in, and a selection of them. */
@NullMarked
package org.whydoku.game.list;

import org.jspecify.annotations.NullMarked;
