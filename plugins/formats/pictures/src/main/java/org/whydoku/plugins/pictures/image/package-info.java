/** Pixels and plane geometry. */
@NullMarked
package org.whydoku.plugins.pictures.image;

import org.jspecify.annotations.NullMarked;
