/** Steps and traces as data, and what each step rests on. */
@NullMarked
package org.whydoku.engine.trace;

import org.jspecify.annotations.NullMarked;
