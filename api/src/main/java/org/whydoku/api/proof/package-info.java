/** The certificates that steps carry and that the host's checker accepts or rejects. */
@NullMarked
package org.whydoku.api.proof;

import org.jspecify.annotations.NullMarked;
