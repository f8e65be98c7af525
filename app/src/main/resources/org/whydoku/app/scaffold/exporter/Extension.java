package {{package}};

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.pf4j.Extension;
import org.whydoku.api.export.Report;
import org.whydoku.api.export.ReportStep;
import org.whydoku.api.export.TraceExporter;

/** An example to replace: a checklist with a line for each step. Markup would have to escape every text of a report. */
@Extension
public final class {{class}} implements TraceExporter {
    @Override
    public String id() {
        return "{{id}}";
    }

    @Override
    public String description() {
        return "A checklist of the steps.";
    }

    @Override
    public String fileExtension() {
        return "txt";
    }

    @Override
    public String mediaType() {
        return "text/plain";
    }

    @Override
    public boolean streams() {
        return true;
    }

    @Override
    public void export(List<Report> reports, Map<String, String> options, OutputStream out) throws IOException {
        for (Report report : reports) {
            StringBuilder text = new StringBuilder();
            for (ReportStep step : report.steps()) {
                text.append("[ ] " + step.number() + ". " + step.name() + ": " + step.conclusion() + "\n");
            }
            text.append(report.outcome() + "\n\n");
            out.write(text.toString().getBytes(StandardCharsets.UTF_8));
        }
    }
}
