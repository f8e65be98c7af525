/** A trace as one web page. */
@NullMarked
package org.whydoku.plugins.visual.html;

import org.jspecify.annotations.NullMarked;
