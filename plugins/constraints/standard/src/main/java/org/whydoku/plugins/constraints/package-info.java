/** The bundled kinds of constraint. */
@NullMarked
package org.whydoku.plugins.constraints;

import org.jspecify.annotations.NullMarked;
