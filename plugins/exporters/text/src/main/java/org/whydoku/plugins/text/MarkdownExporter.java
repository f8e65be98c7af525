package org.whydoku.plugins.text;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.pf4j.Extension;
import org.whydoku.api.export.Report;
import org.whydoku.api.export.Setting;

/** The trace for a wiki, a blog or a notebook. */
@Extension
public final class MarkdownExporter extends StreamingExporter {
    public MarkdownExporter() {
        super("markdown", "md", "text/markdown", "A Markdown document with a marked grid for each step beyond singles");
    }

    @Override
    public List<Setting> settings(Locale locale) {
        return Document.settings(locale, "all", "hard", "none");
    }

    @Override
    String write(Report report, Map<String, String> options) {
        return new MarkdownDocument(report, options).write();
    }
}
