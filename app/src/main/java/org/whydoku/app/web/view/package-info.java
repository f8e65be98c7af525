/** The JSON that the HTTP API answers with: each record is written as it stands. */
@NullMarked
package org.whydoku.app.web.view;

import org.jspecify.annotations.NullMarked;
