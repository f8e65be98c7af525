package org.whydoku.app.command.plugins;

import java.io.IOException;
import org.whydoku.app.cli.AppCommand;
import org.whydoku.app.cli.Context;
import org.whydoku.app.host.PluginFolder;
import picocli.CommandLine.Parameters;

/** A command that changes one plugin, named by its id. */
abstract class PluginCommand extends AppCommand {
    @Parameters(paramLabel = "ID", description = "The plugin, as `whydoku plugins list` names it.")
    private String id = "";

    /** Makes the change, and returns a sentence that says so. */
    abstract String change(Context context, PluginFolder folder, String pluginId) throws IOException;

    @Override
    protected final int run(Context context) throws IOException {
        context.terminal().println(change(context, new PluginFolder(context.home(), context.installation()), id));
        return DONE;
    }
}
