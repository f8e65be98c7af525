/** The entry point of the command line, and the list of its commands. */
@NullMarked
package org.whydoku.app;

import org.jspecify.annotations.NullMarked;
