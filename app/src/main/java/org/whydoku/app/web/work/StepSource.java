package org.whydoku.app.web.work;

import java.util.Locale;
import org.whydoku.app.web.view.StepView;

/** A job's result whose steps can be fetched one by one. */
public interface StepSource extends Job.Result {
    int size();

    /** Returns a step in full. Steps count from 1. */
    StepView step(int number, Locale locale);
}
