/** Games with their tree of actions, and the folder that keeps them. */
@NullMarked
package org.whydoku.game;

import org.jspecify.annotations.NullMarked;
