package org.whydoku.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.whydoku.app.web.Puzzles.CLASSIC;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.whydoku.app.testing.Result;
import org.whydoku.app.testing.Shell;
import org.whydoku.app.testing.Whydoku;
import org.whydoku.home.Installation;

/** The launcher for Windows, under Wine, with the Java for Windows that {@code -Dwhydoku.windows.java} names. */
@EnabledIfSystemProperty(named = "whydoku.windows.java", matches = ".+")
class WindowsIT {
    private static final String WHYDOKU = "\"C:\\Meine Rätsel (neu)\\bin\\whydoku.cmd\"";

    private static Path folder;
    private static Shell shell;

    @BeforeAll
    static void install(@TempDir Path place) throws Exception {
        folder = place;
        shell = new Shell(folder)
                .with("LC_ALL", "C.UTF-8")
                .with("WINEPREFIX", folder.resolve("wine"))
                .with("WINEDEBUG", "-all")
                .with("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=")
                .with("JAVA_HOME", "C:\\My Java")
                .with("JAVA_OPTS", "-XX:TieredStopAtLevel=1")
                .with("WHYDOKU_HOME", "")
                .with("P", CLASSIC)
                .with("INSTALLED", Installation.locate().folder())
                .with("JDK", System.getProperty("whydoku.windows.java"));
        shell.run("""
                mkdir wine
                wineserver --persistent=60
                wine wineboot --init
                cp -R "$INSTALLED" 'wine/drive_c/Meine Rätsel (neu)'
                ln -s "$JDK" 'wine/drive_c/My Java'""").exits(0);
    }

    @AfterAll
    static void shutDown() throws Exception {
        // Also what this Java may be unable to name, in a locale without umlauts.
        shell.run("wineserver --kill || :; wineserver --wait; rm -rf wine");
    }

    @Test
    void aConsoleShowsGermanAndColoursWhateverItsCodePage() throws Exception {
        Result result = inConsole("""
                chcp 437
                whydoku explain ..3.13....4....2 --lang de
                whydoku rate Übung.txt
                whydoku convert %P% --to png""");

        assertThat(result.out()).contains("durch Logik gelöst", "\u001b[1m", "Übung.txt", "is not text");
    }

    @Test
    void filesAndPipesGetTheSameBytesAsOnLinux() throws Exception {
        Result result = run("""
                whydoku why %P% "r1c3<>1" --lang de
                whydoku convert %P% --to pdf -o Rätsel.pdf
                whydoku convert - --to line <Rätsel.pdf
                whydoku no-such-command""");

        String expected = new Whydoku(folder)
                .run("why", CLASSIC, "r1c3<>1", "--lang", "de")
                .out();
        assertThat(result.exits(2).out()).startsWith(expected + CLASSIC + "\n");
    }

    @Test
    void javaIsFoundOnThePathOrAskedFor() throws Exception {
        Result result = run("""
                set JAVA_HOME=
                whydoku --version
                set "PATH=%PATH%;C:\\My Java\\bin"
                whydoku count %P%""");

        assertThat(result.exits(0).err()).contains("Java 17 or later is needed");
        assertThat(result.out()).isEqualTo("1\n");
    }

    private static Result run(String lines) throws Exception {
        write(lines);
        return shell.run("wine cmd /c job.cmd");
    }

    private static Result inConsole(String lines) throws Exception {
        write(lines);
        return shell.run("script --quiet --command 'stty cols 200 rows 500; wine cmd /c job.cmd' /dev/null");
    }

    private static void write(String lines) throws Exception {
        // The last command is not called but jumped to, since Wine's "call" turns every failure into status 1.
        String calls = lines.replaceAll("(?m)^whydoku(?=.*\n)", "call whydoku");
        String script = "@echo off\n" + calls.replace("whydoku ", WHYDOKU + " ") + "\n";
        Files.writeString(folder.resolve("job.cmd"), script.replace("\n", "\r\n"), Charset.forName("IBM437"));
    }
}
