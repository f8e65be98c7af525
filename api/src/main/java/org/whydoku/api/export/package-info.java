/** The extension point for writing traces, and the narrated trace that it is handed. */
@NullMarked
package org.whydoku.api.export;

import org.jspecify.annotations.NullMarked;
