package org.whydoku.game;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The games that were used last, which saves parsing a file again while its bytes are the same. */
final class ParsedGames {
    private static final int MOST_KEPT = 16;

    private record Parsed(ByteBuffer content, Game game) {}

    private final Map<String, Parsed> byId = new LinkedHashMap<>(MOST_KEPT, 0.75f, true);

    /** Throws what {@link GameJson#read} does. */
    Game of(String id, byte[] content) throws IOException {
        Parsed known = find(id);
        if (known != null && known.content().equals(ByteBuffer.wrap(content))) {
            return known.game();
        }
        Game game = GameJson.read(new String(content, StandardCharsets.UTF_8));
        remember(id, content, game);
        return game;
    }

    synchronized void remember(String id, byte[] content, Game game) {
        byId.put(id, new Parsed(ByteBuffer.wrap(content), game));
        if (byId.size() > MOST_KEPT) {
            byId.remove(byId.keySet().iterator().next());
        }
    }

    private synchronized @Nullable Parsed find(String id) {
        return byId.get(id);
    }
}
