package org.whydoku.plugins.text;

import java.util.Map;
import org.pf4j.Extension;
import org.whydoku.api.export.Report;

/** The trace for a terminal. */
@Extension
public final class TextExporter extends StreamingExporter {
    public TextExporter() {
        super("text", "txt", "text/plain", "Numbered steps in plain sentences, in colour on a terminal");
    }

    @Override
    String write(Report report, Map<String, String> options) {
        return new TextDocument(report, options).write();
    }
}
