/** A board as a list of plain shapes, which the host lays out once and every medium only paints. */
@NullMarked
package org.whydoku.api.scene;

import org.jspecify.annotations.NullMarked;
