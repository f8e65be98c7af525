/** Lessons and puzzle sheets as PDF. */
@NullMarked
package org.whydoku.plugins.visual.pdf;

import org.jspecify.annotations.NullMarked;
