/** Wings: a few cells with few candidates, one of which must hold a certain digit. */
@NullMarked
package org.whydoku.plugins.wings;

import org.jspecify.annotations.NullMarked;
