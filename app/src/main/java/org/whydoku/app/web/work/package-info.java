/** What the server computes: analyses, new puzzles, and the jobs that they run in. */
@NullMarked
package org.whydoku.app.web.work;

import org.jspecify.annotations.NullMarked;
