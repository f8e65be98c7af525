/** Games with their tree of actions, and the folder that keeps them. */
@NullMarked
package org.whydoku.app.workspace;

import org.jspecify.annotations.NullMarked;
