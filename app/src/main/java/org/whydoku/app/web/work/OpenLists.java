package org.whydoku.app.web.work;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import org.whydoku.app.web.view.Refusal;
import org.whydoku.game.list.PuzzleList;

/** The few lists that were looked at last. They are not saved: the page sends a list again if it is gone. */
public final class OpenLists implements AutoCloseable {
    private static final int KEPT = 3;

    private final Map<String, PuzzleList> byId = new LinkedHashMap<>(KEPT, 0.75f, true);

    /** Returns the list's id. */
    public synchronized String add(PuzzleList list) throws IOException {
        if (byId.size() == KEPT) {
            String oldest = byId.keySet().iterator().next();
            PuzzleList dropped = get(oldest);
            byId.remove(oldest);
            dropped.close();
        }
        String id = UUID.randomUUID().toString();
        byId.put(id, list);
        return id;
    }

    public synchronized PuzzleList get(String id) {
        PuzzleList list = byId.get(id);
        if (list == null) {
            throw new Refusal(404, "no-list");
        }
        return list;
    }

    @Override
    public synchronized void close() {
        for (PuzzleList list : byId.values()) {
            try {
                list.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
