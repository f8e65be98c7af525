/** What all commands share: options, input, output and failure. */
@NullMarked
package org.whydoku.app.cli;

import org.jspecify.annotations.NullMarked;
