/** Singles, intersections and subsets. */
@NullMarked
package org.whydoku.plugins.basics;

import org.jspecify.annotations.NullMarked;
