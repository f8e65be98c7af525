package org.whydoku.app.host;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.strategy.Level;
import org.whydoku.api.strategy.Strategy;
import org.whydoku.api.strategy.Technique;

/**
 * What can be known of an extension without its code.
 *
 * @param technique what it finds, if it is a strategy and nothing else
 */
record ExtensionEntry(
        String className, List<ExtensionId> ids, @Nullable Technique technique) {
    static ExtensionEntry of(Object extension) throws BadPluginException {
        List<ExtensionId> ids = ExtensionId.of(extension);
        Technique technique = ids.size() == 1 && extension instanceof Strategy strategy ? strategy.technique() : null;
        return new ExtensionEntry(extension.getClass().getName(), ids, technique);
    }

    void write(DataOutput out) throws IOException {
        out.writeUTF(className);
        out.writeInt(ids.size());
        for (ExtensionId id : ids) {
            out.writeUTF(id.kind());
            out.writeUTF(id.id());
        }
        out.writeBoolean(technique != null);
        if (technique != null) {
            out.writeUTF(technique.level().name());
            out.writeInt(technique.weight());
            out.writeInt(technique.rank());
            out.writeLong(technique.budget());
            out.writeUTF(String.join(" ", technique.kinds()));
            out.writeBoolean(technique.isOnByDefault());
            out.writeBoolean(technique.assumesUniqueness());
            out.writeUTF(technique.profile().orElse(""));
        }
    }

    static ExtensionEntry read(DataInput in) throws IOException {
        String className = in.readUTF();
        List<ExtensionId> ids = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            ids.add(new ExtensionId(in.readUTF(), in.readUTF()));
        }
        return new ExtensionEntry(
                className, ids, in.readBoolean() ? readTechnique(ids.get(0).id(), in) : null);
    }

    private static Technique readTechnique(String id, DataInput in) throws IOException {
        Technique.Builder technique = Technique.builder(id, Level.valueOf(in.readUTF()), in.readInt())
                .rank(in.readInt())
                .budget(in.readLong());
        String kinds = in.readUTF();
        if (!kinds.isEmpty()) {
            technique.forKinds(kinds.split(" ", -1));
        }
        if (!in.readBoolean()) {
            technique.offByDefault();
        }
        if (in.readBoolean()) {
            technique.assumesUniqueness();
        }
        String profile = in.readUTF();
        return (profile.isEmpty() ? technique : technique.onlyInProfile(profile)).build();
    }
}
