/** The extensions that draw. They are thin, so that loading the plugin loads no library. */
@NullMarked
package org.whydoku.plugins.visual;

import org.jspecify.annotations.NullMarked;
