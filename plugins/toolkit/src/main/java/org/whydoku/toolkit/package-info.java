/** Small helpers for strategies of any family. */
@NullMarked
package org.whydoku.toolkit;

import org.jspecify.annotations.NullMarked;
