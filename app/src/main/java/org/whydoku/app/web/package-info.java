/** The workbench's server. Only the serve command loads it. */
@NullMarked
package org.whydoku.app.web;

import org.jspecify.annotations.NullMarked;
