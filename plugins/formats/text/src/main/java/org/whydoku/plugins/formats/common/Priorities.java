package org.whydoku.plugins.formats.common;

/** The order of detection: the more a format says about itself, the earlier it is asked. */
public final class Priorities {
    public static final int XML = -10;
    public static final int JSON = -20;
    public static final int LINK = -25;
    public static final int MARKED_LINE = -30;
    public static final int TABLE = -35;
    public static final int HEADED_FILE = -40;
    public static final int ARRAY = -50;
    public static final int GRID = -60;
    public static final int LINE = -70;
    /** For a way of writing that another format detects and reads too. */
    public static final int ONLY_IF_CHOSEN = -100;

    private Priorities() {}
}
