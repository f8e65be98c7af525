/** Puzzles in and out: decoding, cleaning, detection and streaming, done once for all formats. */
@NullMarked
package org.whydoku.engine.io;

import org.jspecify.annotations.NullMarked;
