/** What a setter asks of a puzzle. A <i>clue</i> here is a given digit, or the given candidates of a Sukaku's cell. */
@NullMarked
package org.whydoku.search.diagnose;

import org.jspecify.annotations.NullMarked;
