/** Texts in the reader's language, for the host and for plugins alike. */
@NullMarked
package org.whydoku.api.text;

import org.jspecify.annotations.NullMarked;
