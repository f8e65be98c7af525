package org.whydoku.api.scene;

import java.util.Map;

/** The colours of the tones. An unknown tone is drawn as {@code role1}. */
public enum Palette {
    /** Colours on white. */
    LIGHT,
    /** Colours on a dark ground. */
    DARK,
    /** Greys on white, for print. */
    GREY;

    /** Put before a tone, it names the same colour, but in grey the paper's: for a pattern that only grey print needs. */
    public static final String STRIPE = "stripe-";

    private record Colours(int light, int dark, int grey) {}

    private static final Colours FIRST_ROLE = new Colours(0x2f9fe0, 0x3aa9ec, 0x707070);
    private static final Map<String, Colours> TONES = Map.ofEntries(
            tone("paper", 0xffffff, 0x1b1f29, 0xff),
            tone("ink", 0x1b2130, 0xe9ebf1, 0x00),
            tone("pencil", 0x333b4f, 0xced3e0, 0x22),
            tone("muted", 0x5d6678, 0xa0a8ba, 0x55),
            tone("faint", 0xcfd3db, 0x3f4657, 0xc8),
            tone("thin", 0xb9bec9, 0x3d4557, 0x9c),
            tone("thick", 0x353c4d, 0x8890a5, 0x00),
            tone("accent", 0x3d56d6, 0x93a5ff, 0x48),
            tone("good", 0x13784a, 0x62d69c, 0x20),
            tone("bad", 0xc92a3a, 0xff8791, 0x00),
            tone("warm", 0xd98a00, 0xffc452, 0x50),
            tone("arrow", 0x34409c, 0xc3ccff, 0x18),
            tone("role2", 0xa06be0, 0xb183f0, 0x50),
            tone("role3", 0xf08c2e, 0xe8913e, 0x88),
            tone("role4", 0x17b0a3, 0x25c2b4, 0x60),
            tone("role5", 0xe665b0, 0xec7fbf, 0x80),
            tone("role6", 0x93a61f, 0xaabd3a, 0x68),
            tone("on", 0x2fb56b, 0x37c477, 0x08),
            tone("off", 0x8a93a6, 0x7d879c, 0x78),
            tone("assumed", 0xf0b400, 0xe0ab12, 0x68),
            tone("conflict", 0xe8435a, 0xf05c70, 0x40),
            tone("removed", 0xf27480, 0xf05c70, 0x90),
            tone("placed", 0x1fb85e, 0x37c477, 0x98),
            tone("pattern", 0xffffff, 0x1b1f29, 0x40),
            tone("black", 0x1b2130, 0x000000, 0x00),
            tone("white", 0xffffff, 0xffffff, 0xff),
            tone("grey", 0x7d8594, 0x9aa2b5, 0x80),
            tone("red", 0xe8435a, 0xf05c70, 0x50),
            tone("teal", 0x17b0a3, 0x25c2b4, 0x70),
            tone("yellow", 0xf5c518, 0xf5c518, 0xb0),
            tone("blue", 0x3aa9ec, 0x3aa9ec, 0x78),
            tone("green", 0x37c477, 0x37c477, 0x60),
            tone("pink", 0xee6fb0, 0xee6fb0, 0x98),
            tone("orange", 0xf08c2e, 0xf08c2e, 0x88),
            tone("purple", 0x9b74ea, 0x9b74ea, 0x48));

    /** Returns an ink's colour as {@code 0xRRGGBB}. */
    public int rgb(Ink ink) {
        int full = rgb(ink.tone());
        int paper = rgb("paper");
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int ground = (paper >> shift) & 0xff;
            mixed |= (int) Math.round(ground + (((full >> shift) & 0xff) - ground) * ink.strength()) << shift;
        }
        return mixed;
    }

    /** Returns an ink's colour as {@code #rrggbb}. */
    public String hex(Ink ink) {
        return "#" + Integer.toHexString(rgb(ink) | 0x1000000).substring(1);
    }

    private int rgb(String tone) {
        if (tone.startsWith(STRIPE)) {
            return rgb(this == GREY ? "paper" : tone.substring(STRIPE.length()));
        }
        Colours colours = TONES.getOrDefault(tone, FIRST_ROLE);
        return this == LIGHT ? colours.light() : this == DARK ? colours.dark() : colours.grey();
    }

    private static Map.Entry<String, Colours> tone(String name, int light, int dark, int grey) {
        return Map.entry(name, new Colours(light, dark, grey * 0x010101));
    }
}
