/** What SVG, PNG and PDF share: surfaces that paint shapes, and text that flows over them. */
@NullMarked
package org.whydoku.plugins.visual.draw;

import org.jspecify.annotations.NullMarked;
