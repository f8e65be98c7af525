/** The extension point for difficulty scales. */
@NullMarked
package org.whydoku.api.rating;

import org.jspecify.annotations.NullMarked;
