/** Derives sentences, pictures and chain notation from steps, when they are shown. */
@NullMarked
package org.whydoku.engine.narrate;

import org.jspecify.annotations.NullMarked;
