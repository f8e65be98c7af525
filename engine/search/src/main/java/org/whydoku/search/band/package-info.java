/** The bit-parallel kernel for the classic 9x9 grid, and for no other. */
@NullMarked
package org.whydoku.search.band;

import org.jspecify.annotations.NullMarked;
