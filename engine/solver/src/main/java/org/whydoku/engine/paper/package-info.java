/** Solves as on paper, without pencil marks: what is easiest to see comes first. */
@NullMarked
package org.whydoku.engine.paper;

import org.jspecify.annotations.NullMarked;
