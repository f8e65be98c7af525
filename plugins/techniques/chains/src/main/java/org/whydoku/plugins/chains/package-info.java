/** Alternating inference chains and loops. */
@NullMarked
package org.whydoku.plugins.chains;

import org.jspecify.annotations.NullMarked;
