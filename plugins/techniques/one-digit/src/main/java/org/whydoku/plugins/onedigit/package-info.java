/** Patterns in the places of a single digit. */
@NullMarked
package org.whydoku.plugins.onedigit;

import org.jspecify.annotations.NullMarked;
