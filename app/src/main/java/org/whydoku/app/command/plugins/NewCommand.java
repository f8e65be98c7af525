package org.whydoku.app.command.plugins;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.whydoku.app.cli.AppCommand;
import org.whydoku.app.cli.Context;
import org.whydoku.app.cli.Failures;
import org.whydoku.app.cli.UsageException;
import org.whydoku.app.host.Host;
import org.whydoku.app.host.PluginInfo;
import org.whydoku.app.scaffold.PluginKind;
import org.whydoku.app.scaffold.Scaffold;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Starts a plugin. */
@Command(name = "new", description = "Write the Maven project of a new plugin, with a working example.")
public final class NewCommand extends AppCommand {
    @Parameters(paramLabel = "ID", description = "Names the plugin, its example and its folder, as in my-technique.")
    private String id = "";

    @Option(
            names = "--kind",
            paramLabel = "KIND",
            description = "strategy (the default), generator, format, exporter, scale or constraint.")
    private PluginKind kind = PluginKind.STRATEGY;

    @Option(
            names = "--package",
            paramLabel = "NAME",
            description = "The Java package (default: org.example and the id).")
    private @Nullable String javaPackage;

    @Option(names = "--in", paramLabel = "FOLDER", description = "Where to make the project's folder (default: here).")
    private Path parent = Path.of("");

    @Option(names = "--toolkit", description = "Add the library of link graphs, almost locked sets and fish.")
    private boolean toolkit;

    @Override
    protected int run(Context context) throws IOException {
        Scaffold scaffold;
        try {
            scaffold = new Scaffold(id, kind, javaPackage, toolkit, context.installation());
        } catch (IllegalArgumentException e) {
            throw new UsageException(Failures.describe(e));
        }
        refuseTakenId(context);
        Path project = parent.resolve(id);
        scaffold.writeTo(project);
        String jar = "target/" + id + ".jar";
        context.terminal()
                .println(String.join(
                        "\n  ",
                        "Wrote " + project + ". Its example is " + scaffold.example() + ". In that folder, try:",
                        "mvn package",
                        "whydoku plugins test " + jar,
                        "whydoku plugins install " + jar,
                        scaffold.usage()));
        return DONE;
    }

    /** Better now than when the finished plugin is installed. */
    private void refuseTakenId(Context context) {
        if (Host.isReserved(kind.extension(id))) {
            throw new IllegalArgumentException(
                    "the solver itself has the " + kind.extension(id) + "; choose another id");
        }
        for (PluginInfo plugin : context.host().plugins()) {
            if (plugin.bundled()
                    && (plugin.id().equals(id) || plugin.extensions().contains(kind.extension(id)))) {
                throw new IllegalArgumentException(
                        "the bundled plugin '" + plugin.id() + "' has the id '" + id + "'; choose another");
            }
        }
    }
}
