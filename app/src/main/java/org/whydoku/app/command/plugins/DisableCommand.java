package org.whydoku.app.command.plugins;

import java.io.IOException;
import org.whydoku.app.cli.Context;
import org.whydoku.app.host.PluginFolder;
import picocli.CommandLine.Command;

/** Keeps a plugin, bundled or installed, from being loaded. */
@Command(name = "disable", description = "Switch a plugin off, and keep it.")
public final class DisableCommand extends PluginCommand {
    @Override
    String change(Context context, PluginFolder folder, String id) throws IOException {
        folder.requireKnown(id);
        context.settingsStore().update(settings -> settings.withPluginEnabled(id, false));
        return "Disabled " + id + ".";
    }
}
