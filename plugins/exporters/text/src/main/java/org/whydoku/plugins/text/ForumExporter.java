package org.whydoku.plugins.text;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.pf4j.Extension;
import org.whydoku.api.export.Report;
import org.whydoku.api.export.Setting;

/** The trace as players post it. */
@Extension
public final class ForumExporter extends StreamingExporter {
    public ForumExporter() {
        super("forum", "bbcode", "text/plain", "A forum post: marked pencil-mark grids, and chains in Eureka notation");
    }

    @Override
    public List<Setting> settings(Locale locale) {
        return Document.settings(locale, "hard", "all", "none");
    }

    @Override
    String write(Report report, Map<String, String> options) {
        return new ForumDocument(report, options).write();
    }
}
