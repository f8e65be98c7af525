/** Lays out a puzzle, its marks and a step's picture as plain shapes, for the page and for every export. */
@NullMarked
package org.whydoku.engine.scene;

import org.jspecify.annotations.NullMarked;
