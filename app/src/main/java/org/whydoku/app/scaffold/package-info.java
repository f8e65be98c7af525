/** Writes the project of a new plugin. */
@NullMarked
package org.whydoku.app.scaffold;

import org.jspecify.annotations.NullMarked;
