/** What the loaded plugins offer, with no trace of how they were loaded. */
@NullMarked
package org.whydoku.engine.catalogue;

import org.jspecify.annotations.NullMarked;
