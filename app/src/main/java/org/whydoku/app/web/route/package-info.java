/** The routes of the HTTP API. */
@NullMarked
package org.whydoku.app.web.route;

import org.jspecify.annotations.NullMarked;
