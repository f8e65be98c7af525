/** One class for each command. */
@NullMarked
package org.whydoku.app.command;

import org.jspecify.annotations.NullMarked;
