/** Almost locked sets: n cells of one house that have n + 1 digits between them. */
@NullMarked
package org.whydoku.toolkit.als;

import org.jspecify.annotations.NullMarked;
