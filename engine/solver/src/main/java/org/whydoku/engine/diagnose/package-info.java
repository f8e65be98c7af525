/** A puzzle's diagnosis in words and as JSON. */
@NullMarked
package org.whydoku.engine.diagnose;

import org.jspecify.annotations.NullMarked;
