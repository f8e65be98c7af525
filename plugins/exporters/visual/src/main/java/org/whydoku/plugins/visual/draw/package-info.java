/** Boards and steps, drawn once for every kind of canvas. */
@NullMarked
package org.whydoku.plugins.visual.draw;

import org.jspecify.annotations.NullMarked;
