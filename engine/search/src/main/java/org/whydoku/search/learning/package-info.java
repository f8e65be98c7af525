/**
 * The kernel for every geometry: search that learns from its dead ends.
 *
 * <p>A <i>choice</i> is a digit in a cell, numbered {@code cell * size + digit - 1}. A <i>fact</i> says that a choice is
 * placed ({@code 2 * choice}) or removed ({@code 2 * choice + 1}). A <i>truth</i> is a set of choices of which exactly
 * one is placed: a cell, or a digit in a house. A <i>nogood</i> is a set of facts that cannot all hold. Under
 * constraints there are further choices, about cages and bounds, and <i>rules</i>, which remove choices and say why.
 */
@NullMarked
package org.whydoku.search.learning;

import org.jspecify.annotations.NullMarked;
