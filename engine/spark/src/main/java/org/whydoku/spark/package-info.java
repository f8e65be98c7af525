/** Runs the engine on Spark: as a job for spark-submit, and as SQL functions. */
@NullMarked
package org.whydoku.spark;

import org.jspecify.annotations.NullMarked;
