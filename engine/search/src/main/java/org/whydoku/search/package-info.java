/** Finds and counts solutions by search, with no reasons given. */
@NullMarked
package org.whydoku.search;

import org.jspecify.annotations.NullMarked;
