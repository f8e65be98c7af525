/** Runs many jobs on several threads and keeps their order. */
@NullMarked
package org.whydoku.app.batch;

import org.jspecify.annotations.NullMarked;
