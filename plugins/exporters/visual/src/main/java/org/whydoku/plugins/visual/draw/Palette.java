package org.whydoku.plugins.visual.draw;

import java.util.LinkedHashMap;
import java.util.Map;
import org.whydoku.api.export.Picture;
import org.whydoku.toolkit.export.Labels;

/** The workbench's light colours. */
public final class Palette {
    public static final int INK = 0x1b2130;
    public static final int MUTED = 0x5d6678;
    public static final int FAINT = 0xc3c7d0;
    public static final int ACCENT = 0x3d56d6;
    static final int STRIKE = 0xc92a3a;
    static final String REMOVED = "removed";
    static final String PLACED = "placed";

    private Palette() {}

    public static int of(String tone) {
        return switch (tone) {
            case "role2" -> 0xa06be0;
            case "role3" -> 0xf08c2e;
            case "role4" -> 0x17b0a3;
            case "role5" -> 0xe665b0;
            case "role6" -> 0x93a61f;
            case "on" -> 0x2fb56b;
            case "off" -> 0x98a1b3;
            case "assumed" -> 0xf0b400;
            case "conflict" -> 0xe8435a;
            case REMOVED -> 0xf27480;
            case PLACED -> 0x1fb85e;
            default -> 0x2f9fe0;
        };
    }

    /** Returns the colour thinned with white, so that a dark digit reads on it. */
    public static int tint(int colour) {
        return ((colour >> 1) & 0x7f7f7f) + 0x808080;
    }

    public static String hex(int colour) {
        return "#" + Integer.toHexString(colour | 0x1000000).substring(1);
    }

    /** Returns the label of each tone in the picture, its conclusions included. */
    public static Map<String, String> legend(Picture picture, Labels labels) {
        Map<String, String> legend = new LinkedHashMap<>(picture.legend());
        if (picture.eliminations().length > 0) {
            legend.put(REMOVED, labels.say("legend.removed"));
        }
        if (picture.placements().length > 0) {
            legend.put(PLACED, labels.say("legend.placed"));
        }
        return legend;
    }
}
