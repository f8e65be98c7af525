package org.whydoku.app.command.rate;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.whydoku.engine.json.JsonText;

/** Writes a {@link Summary}: the histogram, then the techniques with the most often needed first. */
final class SummaryReport {
    private static final int LONGEST_BAR = 40;

    private final Summary summary;
    private final String scale;
    private final long total;
    private final List<Map.Entry<String, Summary.Use>> uses;

    SummaryReport(Summary summary, String scale) {
        this.summary = summary;
        this.scale = scale;
        total = summary.puzzles();
        uses = new ArrayList<>(summary.uses.entrySet());
        uses.sort(Comparator.<Map.Entry<String, Summary.Use>>comparingLong(
                        use -> -use.getValue().puzzles())
                .thenComparing(Map.Entry::getKey));
    }

    String in(RatingFormat format) {
        return switch (format) {
            case TEXT -> String.join("\n", text());
            case CSV -> String.join("\n", csv());
            case JSON -> JsonText.of(this::writeJson);
        };
    }

    private List<String> text() {
        List<String> lines = new ArrayList<>();
        lines.add(
                String.format(Locale.ROOT, "%,d %s on the %s scale", total, total == 1 ? "puzzle" : "puzzles", scale));
        if (total == 0) {
            return lines;
        }
        lines.add(String.format(Locale.ROOT, "\n%-13s %10s %7s", "rating", "puzzles", "share"));
        long most = Collections.max(summary.bins.values());
        summary.bins.forEach((bin, count) -> {
            String bar = "#".repeat((int) ((count * LONGEST_BAR + most - 1) / most));
            lines.add(String.format(Locale.ROOT, "%-13s %,10d %6.1f%%  %s", label(bin), count, share(count), bar));
        });
        lines.add(String.format(Locale.ROOT, "\n%-26s %10s %7s %13s", "technique", "puzzles", "share", "steps"));
        for (Map.Entry<String, Summary.Use> entry : uses) {
            Summary.Use use = entry.getValue();
            lines.add(String.format(
                    Locale.ROOT,
                    "%-26s %,10d %6.1f%% %,13d",
                    entry.getKey(),
                    use.puzzles(),
                    share(use.puzzles()),
                    use.steps()));
        }
        return lines;
    }

    private List<String> csv() {
        List<String> lines = new ArrayList<>(List.of("kind,name,puzzles,steps"));
        summary.bins.forEach((bin, count) -> lines.add(RatingFormat.csvRow(List.of("rating", label(bin), count, ""))));
        for (Map.Entry<String, Summary.Use> entry : uses) {
            Summary.Use use = entry.getValue();
            lines.add(RatingFormat.csvRow(List.of("technique", entry.getKey(), use.puzzles(), use.steps())));
        }
        return lines;
    }

    private void writeJson(JsonGenerator out) throws IOException {
        out.writeStartObject();
        out.writeNumberField("version", 1);
        out.writeStringField("scale", scale);
        out.writeNumberField("puzzles", total);
        out.writeArrayFieldStart("histogram");
        for (Map.Entry<Long, Long> bin : summary.bins.entrySet()) {
            out.writeStartObject();
            out.writeNumberField("from", bin.getKey() / 10.0);
            out.writeNumberField("below", Summary.endOf(bin.getKey()) / 10.0);
            out.writeNumberField("puzzles", bin.getValue());
            out.writeEndObject();
        }
        out.writeEndArray();
        out.writeArrayFieldStart("techniques");
        for (Map.Entry<String, Summary.Use> use : uses) {
            out.writeStartObject();
            out.writeStringField("technique", use.getKey());
            out.writeNumberField("puzzles", use.getValue().puzzles());
            out.writeNumberField("steps", use.getValue().steps());
            out.writeEndObject();
        }
        out.writeEndArray();
        out.writeEndObject();
    }

    private double share(long puzzles) {
        return 100.0 * puzzles / total;
    }

    private static String label(long bin) {
        long end = Summary.endOf(bin);
        return end == bin + 1 ? Double.toString(bin / 10.0) : bin / 10 + "-" + (end / 10 - 1);
    }
}
