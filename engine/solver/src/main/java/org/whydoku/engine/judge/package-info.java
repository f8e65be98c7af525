/** Judges a user's own reasoning: a chain, a net, marked cells or a bare fact. */
@NullMarked
package org.whydoku.engine.judge;

import org.jspecify.annotations.NullMarked;
