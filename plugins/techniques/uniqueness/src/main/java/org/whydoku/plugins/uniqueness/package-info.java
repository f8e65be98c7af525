/** Techniques that rest on the puzzle having one solution, so that no deadly pattern can be completed. */
@NullMarked
package org.whydoku.plugins.uniqueness;

import org.jspecify.annotations.NullMarked;
