package org.whydoku.engine.scene;

import java.util.Locale;
import java.util.ResourceBundle;

/** The few words that a scene brings itself. */
final class SceneWords {
    private final ResourceBundle texts;

    SceneWords(Locale locale) {
        texts = ResourceBundle.getBundle(
                "org.whydoku.engine.scene.messages",
                locale,
                ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
    }

    String say(String key) {
        return texts.getString(key);
    }
}
