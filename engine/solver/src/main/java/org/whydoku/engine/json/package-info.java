/** The JSON forms of positions, proofs and traces. */
@NullMarked
package org.whydoku.engine.json;

import org.jspecify.annotations.NullMarked;
