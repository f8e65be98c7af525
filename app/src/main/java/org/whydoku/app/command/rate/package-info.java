/** The commands that rate puzzles. */
@NullMarked
package org.whydoku.app.command.rate;

import org.jspecify.annotations.NullMarked;
