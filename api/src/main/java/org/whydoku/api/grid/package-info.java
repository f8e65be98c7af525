/** Grids as data. Cells, rows, columns and houses count from 0; digits count from 1. */
@NullMarked
package org.whydoku.api.grid;

import org.jspecify.annotations.NullMarked;
