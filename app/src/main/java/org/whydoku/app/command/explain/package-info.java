/** The commands that make, check and convert traces: explain, hint, why, verify, export and techniques. */
@NullMarked
package org.whydoku.app.command.explain;

import org.jspecify.annotations.NullMarked;
