/** The format that reads puzzles from pictures. */
@NullMarked
package org.whydoku.plugins.pictures;

import org.jspecify.annotations.NullMarked;
