/** What several formats share: symbols, candidates, layouts, and grids that continue a puzzle. */
@NullMarked
package org.whydoku.plugins.formats.common;

import org.jspecify.annotations.NullMarked;
