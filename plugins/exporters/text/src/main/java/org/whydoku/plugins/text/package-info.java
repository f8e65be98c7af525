/** Exporters whose output is text: for a terminal, for programs, for notes and for forums. */
@NullMarked
package org.whydoku.plugins.text;

import org.jspecify.annotations.NullMarked;
