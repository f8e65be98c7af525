package org.whydoku.app.host;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import org.pf4j.DefaultPluginDescriptor;
import org.pf4j.PluginDescriptor;
import org.whydoku.home.AtomicFiles;

/**
 * Remembers what the bundled jars offered when they last loaded, so that a start need open only those that it uses.
 * Its file is a cache: one that is missing, damaged, of another version or older than a jar is made again.
 */
final class PluginIndex {
    private static final String FORMAT = "whydoku plugin index 1";

    /** One jar. The stamp changes when the file does. */
    record Plugin(String stamp, PluginDescriptor descriptor, List<ExtensionEntry> entries) {}

    private final @Nullable Path file;
    private final Map<String, Plugin> byJar = new LinkedHashMap<>();
    private boolean changed;

    /** Without a file, the index knows nothing and keeps nothing. */
    PluginIndex(@Nullable Path file) {
        this.file = file;
        if (file != null) {
            try {
                read(Files.readAllBytes(file));
            } catch (IOException | RuntimeException unusable) {
                byJar.clear();
            }
        }
    }

    /** Returns what is known of the jar, unless it has changed since. */
    @Nullable
    Plugin find(Path jar) {
        Plugin known = byJar.get(jar.toString());
        return known != null && known.stamp.equals(stamp(jar)) ? known : null;
    }

    void add(Path jar, PluginDescriptor descriptor, List<ExtensionEntry> entries) {
        if (file != null) {
            byJar.put(jar.toString(), new Plugin(stamp(jar), descriptor, entries));
            changed = true;
        }
    }

    void save() {
        if (file != null && changed) {
            try {
                ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                DataOutputStream out = new DataOutputStream(bytes);
                write(out);
                out.writeLong(checksum(bytes.toByteArray(), bytes.size()));
                AtomicFiles.write(file, bytes.toByteArray());
            } catch (IOException unwritable) {
                // The next start is then as slow as this one.
            }
        }
    }

    private static String stamp(Path jar) {
        return jar.toFile().length() + " " + jar.toFile().lastModified();
    }

    private static long checksum(byte[] bytes, int length) {
        CRC32 sum = new CRC32();
        sum.update(bytes, 0, length);
        return sum.getValue();
    }

    private void write(DataOutputStream out) throws IOException {
        out.writeUTF(FORMAT);
        out.writeInt(byJar.size());
        for (Map.Entry<String, Plugin> jar : byJar.entrySet()) {
            PluginDescriptor descriptor = jar.getValue().descriptor;
            out.writeUTF(jar.getKey());
            out.writeUTF(jar.getValue().stamp);
            out.writeUTF(descriptor.getPluginId());
            out.writeUTF(Objects.requireNonNullElse(descriptor.getPluginDescription(), ""));
            out.writeUTF(descriptor.getPluginClass());
            out.writeUTF(descriptor.getVersion());
            out.writeInt(jar.getValue().entries.size());
            for (ExtensionEntry entry : jar.getValue().entries) {
                entry.write(out);
            }
        }
    }

    private void read(byte[] bytes) throws IOException {
        int length = bytes.length - Long.BYTES;
        if (ByteBuffer.wrap(bytes).getLong(length) != checksum(bytes, length)) {
            return;
        }
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
        for (int jars = in.readUTF().equals(FORMAT) ? in.readInt() : 0; jars > 0; jars--) {
            String jar = in.readUTF();
            String stamp = in.readUTF();
            PluginDescriptor descriptor =
                    new DefaultPluginDescriptor(in.readUTF(), in.readUTF(), in.readUTF(), in.readUTF(), "*", "", "");
            List<ExtensionEntry> entries = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                entries.add(ExtensionEntry.read(in));
            }
            byJar.put(jar, new Plugin(stamp, descriptor, entries));
        }
    }
}
