/** Asks strategies for steps, and lets only checked ones through. */
@NullMarked
package org.whydoku.engine.find;

import org.jspecify.annotations.NullMarked;
