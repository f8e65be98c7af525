package org.whydoku.plugins.visual;

/** What an exporter and a puzzle format both say of themselves. The id is also the ending of the file's name. */
abstract class Medium {
    private final String id;
    private final String mediaType;
    private final String description;

    Medium(String id, String mediaType, String description) {
        this.id = id;
        this.mediaType = mediaType;
        this.description = description;
    }

    public final String id() {
        return id;
    }

    public final String fileExtension() {
        return id;
    }

    public final String mediaType() {
        return mediaType;
    }

    public final String description() {
        return description;
    }
}
