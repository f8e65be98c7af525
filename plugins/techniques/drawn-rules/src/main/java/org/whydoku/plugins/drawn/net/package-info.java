/** Chains and nets that pass through constraints. */
@NullMarked
package org.whydoku.plugins.drawn.net;

import org.jspecify.annotations.NullMarked;
