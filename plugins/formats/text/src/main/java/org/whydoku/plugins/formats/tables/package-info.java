/** Data sets with a puzzle in each record. */
@NullMarked
package org.whydoku.plugins.formats.tables;

import org.jspecify.annotations.NullMarked;
