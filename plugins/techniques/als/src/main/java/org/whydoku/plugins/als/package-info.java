/** Techniques built on almost locked sets. */
@NullMarked
package org.whydoku.plugins.als;

import org.jspecify.annotations.NullMarked;
