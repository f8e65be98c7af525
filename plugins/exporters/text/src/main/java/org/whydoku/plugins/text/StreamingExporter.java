package org.whydoku.plugins.text;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.whydoku.api.export.Report;
import org.whydoku.api.export.TraceExporter;

/** An exporter that writes one text for each trace. */
abstract class StreamingExporter implements TraceExporter {
    private final String id;
    private final String fileExtension;
    private final String mediaType;
    private final String description;

    StreamingExporter(String id, String fileExtension, String mediaType, String description) {
        this.id = id;
        this.fileExtension = fileExtension;
        this.mediaType = mediaType;
        this.description = description;
    }

    abstract String write(Report report, Map<String, String> options);

    @Override
    public final String id() {
        return id;
    }

    @Override
    public final String description() {
        return description;
    }

    @Override
    public final String fileExtension() {
        return fileExtension;
    }

    @Override
    public final String mediaType() {
        return mediaType;
    }

    @Override
    public final boolean streams() {
        return true;
    }

    @Override
    public final void export(List<Report> reports, Map<String, String> options, OutputStream out) throws IOException {
        for (Report report : reports) {
            out.write(write(report, options).getBytes(StandardCharsets.UTF_8));
        }
    }
}
