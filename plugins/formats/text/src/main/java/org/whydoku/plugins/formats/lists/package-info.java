/** Formats with one puzzle on a line. */
@NullMarked
package org.whydoku.plugins.formats.lists;

import org.jspecify.annotations.NullMarked;
