/** The command that picks records out of a list. */
@NullMarked
package org.whydoku.app.command.select;

import org.jspecify.annotations.NullMarked;
