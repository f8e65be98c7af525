/** The stages that look for fixed patterns. */
@NullMarked
package org.whydoku.plugins.serating.patterns;

import org.jspecify.annotations.NullMarked;
