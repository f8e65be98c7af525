package org.whydoku.app.command.plugins;

import java.io.IOException;
import org.whydoku.app.cli.Context;
import org.whydoku.app.host.PluginFolder;
import picocli.CommandLine.Command;

/** Deletes an installed plugin. */
@Command(name = "remove", description = "Remove an installed plugin.")
public final class RemoveCommand extends PluginCommand {
    @Override
    String change(Context context, PluginFolder folder, String id) throws IOException {
        folder.remove(id);
        if (context.settings().disabledPlugins().contains(id) && !folder.isBundled(id)) {
            context.settingsStore().update(settings -> settings.withPluginEnabled(id, true));
        }
        return "Removed " + id + ".";
    }
}
