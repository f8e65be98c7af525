package org.whydoku.app.command.plugins;

import java.io.IOException;
import org.whydoku.app.cli.Context;
import org.whydoku.app.host.PluginFolder;
import picocli.CommandLine.Command;

/** Undoes {@link DisableCommand}, and warns of any plugin that fails as a result. */
@Command(name = "enable", description = "Switch a plugin on again.")
public final class EnableCommand extends PluginCommand {
    @Override
    String change(Context context, PluginFolder folder, String id) throws IOException {
        folder.requireKnown(id);
        context.settingsStore().update(settings -> settings.withPluginEnabled(id, true));
        context.host();
        return "Enabled " + id + ".";
    }
}
