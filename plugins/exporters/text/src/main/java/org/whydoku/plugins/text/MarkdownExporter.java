package org.whydoku.plugins.text;

import java.util.Map;
import org.pf4j.Extension;
import org.whydoku.api.export.Report;

/** The trace for a wiki, a blog or a notebook. */
@Extension
public final class MarkdownExporter extends StreamingExporter {
    public MarkdownExporter() {
        super("markdown", "md", "text/markdown", "A Markdown document with a marked grid for each step beyond singles");
    }

    @Override
    String write(Report report, Map<String, String> options) {
        return new MarkdownDocument(report, options).write();
    }
}
