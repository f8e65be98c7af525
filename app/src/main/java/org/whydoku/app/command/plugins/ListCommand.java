package org.whydoku.app.command.plugins;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.whydoku.app.cli.AppCommand;
import org.whydoku.app.cli.Context;
import org.whydoku.app.cli.FormatOption;
import org.whydoku.app.cli.OutputOption;
import org.whydoku.app.cli.ResultStream;
import org.whydoku.app.cli.Terminal;
import org.whydoku.app.host.ExtensionId;
import org.whydoku.app.host.Host;
import org.whydoku.app.host.PluginInfo;
import org.whydoku.engine.json.JsonText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** Lists every plugin jar, with the cause and the remedy for each that failed. */
@Command(name = "list", description = "List the plugins, and why any is not loaded.")
public final class ListCommand extends AppCommand {

    @Mixin
    private final OutputOption output = new OutputOption();

    @Mixin
    private final FormatOption format = new FormatOption();

    @Override
    protected int run(Context context) throws IOException {
        try (Host host = context.rescan();
                ResultStream out = output.open(context)) {
            for (PluginInfo plugin : host.plugins()) {
                out.println(
                        format.isJson() ? JsonText.of(json -> write(plugin, json)) : Terminal.printable(text(plugin)));
            }
            if (!format.isJson()) {
                out.println("\nInstalled plugins are kept in " + context.home().plugins());
            }
            out.commit();
        }
        return DONE;
    }

    private static String text(PluginInfo plugin) {
        String head = String.format(
                "%-18s %-8s %-10s ", plugin.id(), plugin.version(), plugin.bundled() ? "bundled" : "installed");
        PluginInfo.Problem problem = plugin.problem();
        if (problem != null) {
            return head + "FAILED\n    file:   " + plugin.file() + "\n    cause:  " + problem.cause() + "\n    remedy: "
                    + problem.remedy();
        }
        String content = plugin.state() == PluginInfo.State.DISABLED ? "disabled" : counts(plugin.extensions());
        return (head + String.format("%-15s %s", content, plugin.description())).stripTrailing();
    }

    private static String counts(List<ExtensionId> extensions) {
        return extensions.stream()
                .map(ExtensionId::kind)
                .distinct()
                .map(kind -> {
                    long count = extensions.stream()
                            .filter(extension -> extension.kind().equals(kind))
                            .count();
                    return count + " " + kind + (count == 1 ? "" : "s");
                })
                .collect(Collectors.joining(", "));
    }

    private static void write(PluginInfo plugin, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("id", plugin.id());
        json.writeStringField("version", plugin.version());
        json.writeStringField("description", plugin.description());
        json.writeStringField("file", plugin.file().toString());
        json.writeBooleanField("bundled", plugin.bundled());
        json.writeStringField("state", plugin.state().name().toLowerCase(Locale.ROOT));
        json.writeArrayFieldStart("extensions");
        for (ExtensionId extension : plugin.extensions()) {
            json.writeStartObject();
            json.writeStringField("kind", extension.kind());
            json.writeStringField("id", extension.id());
            json.writeEndObject();
        }
        json.writeEndArray();
        PluginInfo.Problem problem = plugin.problem();
        if (problem != null) {
            json.writeStringField("cause", problem.cause());
            json.writeStringField("remedy", problem.remedy());
        }
        json.writeEndObject();
    }
}
