/** Techniques that serve every kind of constraint, installed ones too. */
@NullMarked
package org.whydoku.plugins.drawn.general;

import org.jspecify.annotations.NullMarked;
