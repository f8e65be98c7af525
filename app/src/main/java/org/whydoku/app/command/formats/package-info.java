/** The commands that list formats and convert between them. */
@NullMarked
package org.whydoku.app.command.formats;

import org.jspecify.annotations.NullMarked;
