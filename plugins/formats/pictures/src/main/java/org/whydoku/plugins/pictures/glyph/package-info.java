/** Telling what one cell, or one small digit, shows. */
@NullMarked
package org.whydoku.plugins.pictures.glyph;

import org.jspecify.annotations.NullMarked;
