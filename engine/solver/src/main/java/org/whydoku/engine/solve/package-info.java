/** The solve loop and what is built on it: hints, short paths and the answer to "why". */
@NullMarked
package org.whydoku.engine.solve;

import org.jspecify.annotations.NullMarked;
