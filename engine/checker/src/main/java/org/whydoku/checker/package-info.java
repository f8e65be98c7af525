/** Accepts or rejects proofs. It keeps its own candidates, and shares no logic with the solver or any plugin. */
@NullMarked
package org.whydoku.checker;

import org.jspecify.annotations.NullMarked;
