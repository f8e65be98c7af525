/** Links and the strings inside them. */
@NullMarked
package org.whydoku.plugins.formats.links;

import org.jspecify.annotations.NullMarked;
