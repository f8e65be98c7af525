/** Colouring: candidates joined by strong links fall into two colours, of which exactly one is true. */
@NullMarked
package org.whydoku.plugins.coloring;

import org.jspecify.annotations.NullMarked;
