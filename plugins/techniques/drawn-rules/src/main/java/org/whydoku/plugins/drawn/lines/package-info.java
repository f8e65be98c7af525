/** The arguments that players use for particular lines, dots and outside clues. */
@NullMarked
package org.whydoku.plugins.drawn.lines;

import org.jspecify.annotations.NullMarked;
