package org.whydoku.plugins.formats.common;

/** A format that is read, and not written. */
public abstract class ReadOnlyFormat extends TextFormat {
    protected ReadOnlyFormat(String id, String fileExtension, int priority, String description) {
        super(id, fileExtension, priority, description);
    }

    @Override
    public final boolean writes() {
        return false;
    }
}
