/** The patterns that were found in the hardest puzzles: fireworks, SK loops, MSLS, exocets and tridagons. */
@NullMarked
package org.whydoku.plugins.exotic;

import org.jspecify.annotations.NullMarked;
