package org.whydoku.plugins.text;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.pf4j.Extension;
import org.whydoku.api.export.Report;
import org.whydoku.api.export.Setting;

/** The trace for a terminal. */
@Extension
public final class TextExporter extends StreamingExporter {
    public TextExporter() {
        super("text", "txt", "text/plain", "Numbered steps in plain sentences, in colour on a terminal");
    }

    @Override
    public List<Setting> settings(Locale locale) {
        return Document.settings(locale, "hard", "all", "none");
    }

    @Override
    String write(Report report, Map<String, String> options) {
        return new TextDocument(report, options).write();
    }
}
