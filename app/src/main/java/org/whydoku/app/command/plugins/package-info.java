/** The commands that manage plugins and help to write them. */
@NullMarked
package org.whydoku.app.command.plugins;

import org.jspecify.annotations.NullMarked;
