/** The user's folder, and the settings in it. */
@NullMarked
package org.whydoku.home;

import org.jspecify.annotations.NullMarked;
