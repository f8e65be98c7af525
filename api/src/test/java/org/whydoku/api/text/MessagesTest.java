package org.whydoku.api.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Locale;
import org.junit.jupiter.api.Test;

class MessagesTest {
    private final Messages english = Messages.near(MessagesTest.class, Locale.ENGLISH);
    private final Messages german = Messages.near(MessagesTest.class, Locale.GERMANY);

    @Test
    void aLanguageMayReorderTheArgumentsAndFallsBackToEnglish() {
        assertThat(german.say("order", "a", 1000)).isEqualTo("1000 nach a");
        assertThat(german.say("next", "a", "b")).isEqualTo("a and b");
        assertThat(german.say("size")).isEqualTo("Größe");
        assertThat(english.or(german).say("size")).isEqualTo("size");
    }

    @Test
    void onlyPlaceholdersOfTheTextAreFilled() {
        assertThat(english.say("order", "{1}", "{}")).isEqualTo("{1} before {}");
        assertThat(english.say("plain")).isEqualTo("it's {set} {");
    }

    @Test
    void aMissingTextOrArgumentIsNamed() {
        assertThatThrownBy(() -> english.say("other")).hasMessage("there is no text for 'other'");
        assertThatThrownBy(() -> english.say("order", "a")).hasMessage("the text 'order' has no argument 1");
    }
}
