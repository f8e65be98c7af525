package org.whydoku.home;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HomeTest {
    @ParameterizedTest
    @CsvSource({
        "Linux,      WHYDOKU_HOME,  /chosen,  /chosen",
        "Linux,      WHYDOKU_HOME,  '',       /user/.local/share/whydoku",
        "Linux,      XDG_DATA_HOME, /data,    /data/whydoku",
        "Linux,      HOME,          /other,   /other/.local/share/whydoku",
        "Mac OS X,   XDG_DATA_HOME, /data,    /user/Library/Application Support/Whydoku",
        "Windows 11, APPDATA,       /roaming, /roaming/Whydoku"
    })
    void followsThePlatform(String system, String variable, String value, String expected) {
        assertThat(Home.locate(Map.of(variable, value), system, "/user")
                        .folder()
                        .toAbsolutePath())
                .isEqualTo(Path.of(expected).toAbsolutePath());
    }
}
