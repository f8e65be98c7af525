/** One position or step as SVG or PNG. */
@NullMarked
package org.whydoku.plugins.visual.image;

import org.jspecify.annotations.NullMarked;
