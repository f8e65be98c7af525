package org.whydoku.plugins.text;

import java.util.Map;
import org.pf4j.Extension;
import org.whydoku.api.export.Report;

/** The trace as players post it. */
@Extension
public final class ForumExporter extends StreamingExporter {
    public ForumExporter() {
        super("forum", "bbcode", "text/plain", "A forum post: marked pencil-mark grids, and chains in Eureka notation");
    }

    @Override
    String write(Report report, Map<String, String> options) {
        return new ForumDocument(report, options).write();
    }
}
