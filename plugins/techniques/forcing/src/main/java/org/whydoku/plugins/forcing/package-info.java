/** The last resorts: assume a candidate, and follow it to a contradiction. */
@NullMarked
package org.whydoku.plugins.forcing;

import org.jspecify.annotations.NullMarked;
