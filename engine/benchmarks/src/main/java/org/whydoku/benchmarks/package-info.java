/** JMH benchmarks of the search kernels. docs/generating.md says how to run them. */
@NullMarked
package org.whydoku.benchmarks;

import org.jspecify.annotations.NullMarked;
