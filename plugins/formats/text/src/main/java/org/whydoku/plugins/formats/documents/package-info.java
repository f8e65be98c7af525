/** Formats that are JSON or XML. */
@NullMarked
package org.whydoku.plugins.formats.documents;

import org.jspecify.annotations.NullMarked;
