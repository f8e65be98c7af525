package org.whydoku.app.web.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EngineTextTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            en | a rule is missing; --read-option unsupported=ignore reads it without | a rule is missing
            en | no technique 'x'; `whydoku techniques` lists them | no technique 'x'
            en | too wide; if the boxes lie the other way, add --boxes 3x2 | too wide; under Open, “What the text does not say”, set “Boxes” to 3x2
            en | it has no boxes; --boxes adds them | it has no boxes; see “Boxes” under Open, “What the text does not say”
            de | line 3: 5 is given twice in box 2: r1c4 and r2c5 | Zeile 3: 5 ist in Block 2 zweimal vorgegeben: r1c4 und r2c5
            de | the format 'line' cannot hold the title | das Format „line“ kann Folgendes nicht wiedergeben: den Titel
            de | unknown symbol '$1' in r1c1 | unbekanntes Zeichen '$1' in r1c1
            de | a plugin's own words | Meldung auf Englisch: „a plugin's own words“
            """)
    void aMessageIsFittedToThePage(String language, String message, String shown) {
        assertThat(EngineText.forPage(message, Locale.forLanguageTag(language))).isEqualTo(shown);
    }
}
