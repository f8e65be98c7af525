/** The loaded techniques, and the profiles that order them. */
@NullMarked
package org.whydoku.engine.technique;

import org.jspecify.annotations.NullMarked;
