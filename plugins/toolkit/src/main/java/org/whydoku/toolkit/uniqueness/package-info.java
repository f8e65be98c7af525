/** Deadly patterns: cells that would give a puzzle a second solution. */
@NullMarked
package org.whydoku.toolkit.uniqueness;

import org.jspecify.annotations.NullMarked;
