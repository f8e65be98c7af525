/** The score that HoDoKu's users know. */
@NullMarked
package org.whydoku.plugins.score;

import org.jspecify.annotations.NullMarked;
