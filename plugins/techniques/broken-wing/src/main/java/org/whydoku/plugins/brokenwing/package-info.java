/** A technique that is not bundled: the example of docs/plugins.md. */
@NullMarked
package org.whydoku.plugins.brokenwing;

import org.jspecify.annotations.NullMarked;
