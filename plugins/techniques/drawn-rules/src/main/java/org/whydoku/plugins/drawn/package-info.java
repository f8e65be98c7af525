/** Techniques for constraints. They read diagrams and equations, so the general ones serve every kind. */
@NullMarked
package org.whydoku.plugins.drawn;

import org.jspecify.annotations.NullMarked;
