/** Techniques for cages and the totals of houses. */
@NullMarked
package org.whydoku.plugins.drawn.killer;

import org.jspecify.annotations.NullMarked;
