/** The stages that follow implications, from plain cycles to nested dynamic chains. */
@NullMarked
package org.whydoku.plugins.serating.chains;

import org.jspecify.annotations.NullMarked;
