import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/** Copies a jar that is on the class path, with its classes in the format of Java 8. Their code stays as it is. */
final class Retarget {
    private Retarget() {}

    public static void main(String[] arguments) throws IOException {
        try (ZipFile jar = new ZipFile(arguments[0]);
                ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(Path.of(arguments[1])))) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                byte[] content = jar.getInputStream(entry).readAllBytes();
                boolean isClass =
                        entry.getName().endsWith(".class") && !entry.getName().startsWith("META-INF/");
                out.putNextEntry(new ZipEntry(entry.getName()));
                out.write(isClass ? withStackMaps(content) : content);
            }
        }
    }

    private static byte[] withStackMaps(byte[] old) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        ClassVisitor versioned = new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public void visit(int version, int access, String name, String signature, String base, String[] faces) {
                super.visit(Opcodes.V1_8, access, name, signature, base, faces);
            }
        };
        new ClassReader(old).accept(versioned, 0);
        return writer.toByteArray();
    }
}
