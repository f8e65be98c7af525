package org.whydoku.app;

import java.io.IOException;
import org.whydoku.app.cli.AppCommand;
import org.whydoku.app.cli.Context;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

/** Writes the script that completes commands and options in a shell. */
@Command(
        name = "completion",
        description = {"Write the completion script for bash and zsh.", "Use it with: source <(whydoku completion)"})
public final class CompletionCommand extends AppCommand {
    @Override
    protected int run(Context context) throws IOException {
        context.terminal().println(AutoComplete.bash("whydoku", Parsers.tree()));
        return DONE;
    }
}
