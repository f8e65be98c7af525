package org.whydoku.app;

import java.util.LinkedHashMap;
import java.util.Map;
import org.whydoku.app.cli.AppCommand;
import org.whydoku.app.command.ServeCommand;
import org.whydoku.app.command.explain.ExplainCommand;
import org.whydoku.app.command.explain.ExportCommand;
import org.whydoku.app.command.explain.HintCommand;
import org.whydoku.app.command.explain.JudgeCommand;
import org.whydoku.app.command.explain.TechniquesCommand;
import org.whydoku.app.command.explain.VerifyCommand;
import org.whydoku.app.command.explain.WhyCommand;
import org.whydoku.app.command.formats.ConstraintsCommand;
import org.whydoku.app.command.formats.ConvertCommand;
import org.whydoku.app.command.formats.FormatsCommand;
import org.whydoku.app.command.plugins.DisableCommand;
import org.whydoku.app.command.plugins.EnableCommand;
import org.whydoku.app.command.plugins.InstallCommand;
import org.whydoku.app.command.plugins.ListCommand;
import org.whydoku.app.command.plugins.NewCommand;
import org.whydoku.app.command.plugins.RemoveCommand;
import org.whydoku.app.command.plugins.TestCommand;
import org.whydoku.app.command.rate.RateCommand;
import org.whydoku.app.command.rate.SerateCommand;
import org.whydoku.app.command.search.CountCommand;
import org.whydoku.app.command.search.DiagnoseCommand;
import org.whydoku.app.command.search.GenerateCommand;
import org.whydoku.app.command.search.SolveCommand;
import org.whydoku.app.command.select.SelectCommand;

/** Every command, in the order of the help. Only the one that runs is made and looked at. */
final class Commands {
    /** What runs when there are no arguments. */
    static final String DEFAULT = "serve";

    private Commands() {}

    /** Returns the commands by name. A name of two words is a command in a group. */
    static Map<String, Class<? extends AppCommand>> all() {
        Map<String, Class<? extends AppCommand>> all = new LinkedHashMap<>();
        // The workbench
        all.put(DEFAULT, ServeCommand.class);

        // Explaining
        all.put("explain", ExplainCommand.class);
        all.put("hint", HintCommand.class);
        all.put("why", WhyCommand.class);
        all.put("judge", JudgeCommand.class);
        all.put("verify", VerifyCommand.class);
        all.put("export", ExportCommand.class);
        all.put("techniques", TechniquesCommand.class);

        // Searching and generating
        all.put("solve", SolveCommand.class);
        all.put("count", CountCommand.class);
        all.put("generate", GenerateCommand.class);
        all.put("diagnose", DiagnoseCommand.class);

        // Rating
        all.put("rate", RateCommand.class);
        all.put("serate", SerateCommand.class);

        // Lists
        all.put("select", SelectCommand.class);

        // Formats
        all.put("convert", ConvertCommand.class);
        all.put("formats", FormatsCommand.class);
        all.put("constraints", ConstraintsCommand.class);

        // Plugins
        all.put("plugins list", ListCommand.class);
        all.put("plugins install", InstallCommand.class);
        all.put("plugins remove", RemoveCommand.class);
        all.put("plugins enable", EnableCommand.class);
        all.put("plugins disable", DisableCommand.class);
        all.put("plugins new", NewCommand.class);
        all.put("plugins test", TestCommand.class);
        all.put("completion", CompletionCommand.class);
        return all;
    }
}
