/** Starts Log4j, and only when a log is wanted. */
@NullMarked
package org.whydoku.app.log;

import org.jspecify.annotations.NullMarked;
