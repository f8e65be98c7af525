/** What all setters' programs share: a puzzle under construction, and telling rules from drawings. */
@NullMarked
package org.whydoku.plugins.formats.drawn;

import org.jspecify.annotations.NullMarked;
