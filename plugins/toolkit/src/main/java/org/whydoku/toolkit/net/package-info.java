/** What-if propagation that records its reasons, and the trimming of those reasons into proofs. */
@NullMarked
package org.whydoku.toolkit.net;

import org.jspecify.annotations.NullMarked;
