/** The extension point for deduction techniques. */
@NullMarked
package org.whydoku.api.strategy;

import org.jspecify.annotations.NullMarked;
