/** The data of the programs in which puzzles with drawn rules are set and played. */
@NullMarked
package org.whydoku.plugins.formats.setters;

import org.jspecify.annotations.NullMarked;
