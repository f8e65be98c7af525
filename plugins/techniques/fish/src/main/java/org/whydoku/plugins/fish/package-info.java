/** Fish: houses that each need a digit, and as many other houses that have room for no more of it. */
@NullMarked
package org.whydoku.plugins.fish;

import org.jspecify.annotations.NullMarked;
