/** The extension point for making puzzles. */
@NullMarked
package org.whydoku.api.generate;

import org.jspecify.annotations.NullMarked;
