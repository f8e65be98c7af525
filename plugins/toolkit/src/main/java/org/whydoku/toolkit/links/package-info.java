/** Strong and weak links, and the search for alternating inference chains along them. */
@NullMarked
package org.whydoku.toolkit.links;

import org.jspecify.annotations.NullMarked;
