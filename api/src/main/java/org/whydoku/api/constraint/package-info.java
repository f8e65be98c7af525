/** The extension point for drawn rules, such as cages and thermometers, and the data that they become. */
@NullMarked
package org.whydoku.api.constraint;

import org.jspecify.annotations.NullMarked;
