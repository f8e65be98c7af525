/** The commands that search: solve, count, diagnose and generate. */
@NullMarked
package org.whydoku.app.command.search;

import org.jspecify.annotations.NullMarked;
