/** What the host does for plugins. */
@NullMarked
package org.whydoku.api.service;

import org.jspecify.annotations.NullMarked;
