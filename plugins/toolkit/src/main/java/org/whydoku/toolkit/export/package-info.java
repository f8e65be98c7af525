/** What exporters of traces have in common. */
@NullMarked
package org.whydoku.toolkit.export;

import org.jspecify.annotations.NullMarked;
