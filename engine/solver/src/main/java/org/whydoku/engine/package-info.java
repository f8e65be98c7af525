/** The front of the engine: {@link org.whydoku.engine.Engine}. */
@NullMarked
package org.whydoku.engine;

import org.jspecify.annotations.NullMarked;
