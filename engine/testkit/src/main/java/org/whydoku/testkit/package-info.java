/** Tests strategy plugins as the host would run them. */
@NullMarked
package org.whydoku.testkit;

import org.jspecify.annotations.NullMarked;
