/** From a file's bytes to pixels. */
@NullMarked
package org.whydoku.plugins.pictures.file;

import org.jspecify.annotations.NullMarked;
