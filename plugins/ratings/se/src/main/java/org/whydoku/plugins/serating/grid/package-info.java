/** The grid that the stages search, and the moves that they find. */
@NullMarked
package org.whydoku.plugins.serating.grid;

import org.jspecify.annotations.NullMarked;
