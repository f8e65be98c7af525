package org.whydoku.app.log;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.logging.log4j.Level;
import org.apache.logging.log4j.core.Appender;
import org.apache.logging.log4j.core.Layout;
import org.apache.logging.log4j.core.LoggerContext;
import org.apache.logging.log4j.core.appender.OutputStreamAppender;
import org.apache.logging.log4j.core.config.Configuration;
import org.apache.logging.log4j.core.config.Configurator;
import org.apache.logging.log4j.core.layout.PatternLayout;
import org.apache.logging.log4j.layout.template.json.JsonTemplateLayout;
import org.jspecify.annotations.Nullable;
import org.whydoku.home.FileErrors;

/** Adds the appenders of {@code -v} and {@code --log} to the configuration that Log4j finds. */
final class Log4jSetup {
    private static final String OWN_LOGGERS = "org.whydoku";

    private Log4jSetup() {}

    static void start(boolean verbose, @Nullable Path file) throws IOException {
        LoggerContext context = LoggerContext.getContext(false);
        Configuration configuration = context.getConfiguration();
        if (verbose) {
            PatternLayout layout = PatternLayout.newBuilder()
                    .setConfiguration(configuration)
                    .setCharset(StandardCharsets.UTF_8)
                    .setPattern("%level %logger{1}: %message%n")
                    .build();
            add(configuration, "verbose", layout, System.err);
        }
        if (file != null) {
            JsonTemplateLayout layout = JsonTemplateLayout.newBuilder()
                    .setConfiguration(configuration)
                    .setEventTemplateUri("classpath:org/whydoku/app/log/event.json")
                    .build();
            try {
                add(configuration, "file", layout, Files.newOutputStream(file));
            } catch (IOException e) {
                throw FileErrors.cannot("write the log", file, e);
            }
        }
        context.updateLoggers();
    }

    private static void add(Configuration configuration, String name, Layout<?> layout, OutputStream target) {
        Appender appender = OutputStreamAppender.newBuilder()
                .setName("whydoku-" + name)
                .setLayout(layout)
                .setTarget(target)
                .build();
        appender.start();
        configuration.addAppender(appender);
        configuration.getRootLogger().addAppender(appender, null, null);
        if (configuration.getRootLogger().getLevel().isMoreSpecificThan(Level.WARN)) {
            Configurator.setRootLevel(Level.WARN);
        }
        Configurator.setLevel(OWN_LOGGERS, Level.DEBUG);
    }
}
