/** From a grid's cells to a position, with the puzzle itself as evidence. */
@NullMarked
package org.whydoku.plugins.pictures.read;

import org.jspecify.annotations.NullMarked;
