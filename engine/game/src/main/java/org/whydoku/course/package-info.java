/** The course: a lesson and exercises for each loaded technique, and the learner's progress. */
@NullMarked
package org.whydoku.course;

import org.jspecify.annotations.NullMarked;
