package org.whydoku.app.command.plugins;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import org.whydoku.app.cli.AppCommand;
import org.whydoku.app.cli.Context;
import org.whydoku.app.cli.Terminal;
import org.whydoku.app.host.ExtensionId;
import org.whydoku.app.host.PluginFolder;
import org.whydoku.app.host.PluginInfo;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Validates a jar, and copies it into the user's folder. */
@Command(
        name = "install",
        description = {
            "Install a plugin, or replace it by a newer version.",
            "Checking that the jar loads already runs its code, with your rights."
        })
public final class InstallCommand extends AppCommand {
    @Parameters(paramLabel = "JAR", description = "The plugin.")
    private Path jar = Path.of("");

    @Option(names = "--force", description = "Install it even if a newer version is installed.")
    private boolean force;

    @Override
    protected int run(Context context) throws IOException {
        Set<String> disabled = context.settings().disabledPlugins();
        PluginFolder.Installed installed =
                new PluginFolder(context.home(), context.installation()).install(jar, disabled, force);
        PluginInfo plugin = installed.plugin();
        StringBuilder text = new StringBuilder("Installed " + plugin.id() + " " + plugin.version());
        if (installed.replacedVersion() != null) {
            text.append(" in place of ").append(installed.replacedVersion());
        }
        text.append(" as ").append(installed.file()).append(". It adds:\n");
        for (ExtensionId extension : plugin.extensions()) {
            text.append("  the ").append(extension).append('\n');
        }
        if (disabled.contains(plugin.id())) {
            text.append("It is still disabled; `whydoku plugins enable " + plugin.id() + "` switches it on.\n");
        }
        text.append("A plugin is code that runs with your rights. Whydoku checks its proofs, not what else it does.");
        context.terminal().println(Terminal.printable(text.toString()));
        return DONE;
    }
}
