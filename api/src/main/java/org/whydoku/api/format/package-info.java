/** The extension point for reading and writing puzzles. */
@NullMarked
package org.whydoku.api.format;

import org.jspecify.annotations.NullMarked;
