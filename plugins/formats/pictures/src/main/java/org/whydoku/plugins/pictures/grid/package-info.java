/** Finding grids, and the place of each of their cells. */
@NullMarked
package org.whydoku.plugins.pictures.grid;

import org.jspecify.annotations.NullMarked;
