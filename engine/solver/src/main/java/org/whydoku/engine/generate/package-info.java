/** Runs generators: what is ordered, the checks on what they propose, and a seed's numbered puzzles. */
@NullMarked
package org.whydoku.engine.generate;

import org.jspecify.annotations.NullMarked;
