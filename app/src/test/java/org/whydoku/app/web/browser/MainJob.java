package org.whydoku.app.web.browser;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.Tag;

/** Marks a test that the profile "firefox" runs once more. */
@Tag("main-job")
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@interface MainJob {}
