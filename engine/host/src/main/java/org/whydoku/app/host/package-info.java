/** Loads plugin jars into a catalogue. */
@NullMarked
package org.whydoku.app.host;

import org.jspecify.annotations.NullMarked;
