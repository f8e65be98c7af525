/** Runs the code of untrusted plugins so that one that fails or never returns cannot take the host with it. */
@NullMarked
package org.whydoku.engine.guard;

import org.jspecify.annotations.NullMarked;
