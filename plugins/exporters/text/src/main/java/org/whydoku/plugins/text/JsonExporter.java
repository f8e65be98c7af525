package org.whydoku.plugins.text;

import java.util.Map;
import org.pf4j.Extension;
import org.whydoku.api.export.Report;

/** The form that the host reads back. */
@Extension
public final class JsonExporter extends StreamingExporter {
    public JsonExporter() {
        super(
                "json",
                "json",
                "application/json",
                "One line of JSON for each trace, with proofs; it can be opened again");
    }

    @Override
    String write(Report report, Map<String, String> options) {
        return report.toJson() + "\n";
    }
}
