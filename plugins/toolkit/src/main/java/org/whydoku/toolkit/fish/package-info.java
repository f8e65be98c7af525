/** Searches on the places of one digit: fish of every shape, and templates. */
@NullMarked
package org.whydoku.toolkit.fish;

import org.jspecify.annotations.NullMarked;
