package org.whydoku.engine.select;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.UUID;
import org.whydoku.api.grid.Position;
import org.whydoku.engine.json.PositionJson;
import org.whydoku.search.Minlex;

/** Tells which puzzles are the same in disguise. Only classic ones have a canonical form; others match when equal. */
public final class Isomorphs {
    private Isomorphs() {}

    /** Returns 128 bits of a hash of the puzzle's form. Progress plays no part. */
    public static UUID keyOf(Position position) {
        Position puzzle = position.puzzle();
        String form =
                puzzle.geometry().isClassic() && !puzzle.isSukaku() ? classicForm(puzzle) : PositionJson.write(puzzle);
        try {
            ByteBuffer hash =
                    ByteBuffer.wrap(MessageDigest.getInstance("SHA-256").digest(form.getBytes(StandardCharsets.UTF_8)));
            return new UUID(hash.getLong(), hash.getLong());
        } catch (NoSuchAlgorithmException partOfEveryJava) {
            throw new IllegalStateException(partOfEveryJava);
        }
    }

    /** Either form is the puzzle in some disguise, and all its disguises get the same of the two. */
    private static String classicForm(Position puzzle) {
        String quick = QuickForm.of(puzzle);
        return quick != null ? quick : Minlex.of(puzzle).givensText();
    }
}
