/** Formats that write a row of the grid on each line. */
@NullMarked
package org.whydoku.plugins.formats.grids;

import org.jspecify.annotations.NullMarked;
