package org.whydoku.app.log;

import org.apache.logging.log4j.LogManager;
import org.jspecify.annotations.Nullable;
import org.slf4j.Marker;
import org.slf4j.event.Level;
import org.slf4j.helpers.LegacyAbstractLogger;
import org.slf4j.helpers.MessageFormatter;

/** Passes events to Log4j once that is on, and drops them until then. */
final class LazyLogger extends LegacyAbstractLogger {
    private static final long serialVersionUID = 1L;

    LazyLogger(String name) {
        this.name = name;
    }

    @Override
    public boolean isTraceEnabled() {
        return isEnabled(Level.TRACE);
    }

    @Override
    public boolean isDebugEnabled() {
        return isEnabled(Level.DEBUG);
    }

    @Override
    public boolean isInfoEnabled() {
        return isEnabled(Level.INFO);
    }

    @Override
    public boolean isWarnEnabled() {
        return isEnabled(Level.WARN);
    }

    @Override
    public boolean isErrorEnabled() {
        return isEnabled(Level.ERROR);
    }

    @Override
    protected String getFullyQualifiedCallerName() {
        return LazyLogger.class.getName();
    }

    @Override
    protected void handleNormalizedLoggingCall(
            Level level, @Nullable Marker marker, String pattern, Object[] arguments, @Nullable Throwable thrown) {
        LogManager.getLogger(name).log(inLog4j(level), MessageFormatter.basicArrayFormat(pattern, arguments), thrown);
    }

    private boolean isEnabled(Level level) {
        return Logging.isOn() && LogManager.getLogger(name).isEnabled(inLog4j(level));
    }

    private static org.apache.logging.log4j.Level inLog4j(Level level) {
        return org.apache.logging.log4j.Level.valueOf(level.name());
    }
}
