package org.whydoku.app.cli;

import com.sun.jna.Function;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.IntByReference;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A console window of Windows. It is handed characters and not bytes, so its code page does not matter. Switching the
 * code page would garble a pipeline, whose first program switches it back while the last still writes.
 */
final class WindowsConsole extends OutputStream {
    static final int OUTPUT = -11;
    static final int ERRORS = -12;

    private static final int ESCAPE_SEQUENCES = 0x4;
    private static final int CHUNK = 4096;

    private final Pointer handle;
    private final boolean takesEscapes;
    private final CharsetDecoder decoder =
            StandardCharsets.UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
    /** Between writes it holds the start of a character that was cut in two. */
    private final ByteBuffer pending = ByteBuffer.allocate(CHUNK);

    private WindowsConsole(Pointer handle, boolean takesEscapes) {
        this.handle = handle;
        this.takesEscapes = takesEscapes;
    }

    /** Returns the console behind a standard stream, or null if that goes to a file or a pipe. */
    static @Nullable WindowsConsole behind(int stream) {
        try {
            Pointer handle = kernel("GetStdHandle").invokePointer(new Object[] {stream});
            IntByReference mode = new IntByReference();
            return succeeds("GetConsoleMode", handle, mode)
                    ? new WindowsConsole(handle, succeeds("SetConsoleMode", handle, mode.getValue() | ESCAPE_SEQUENCES))
                    : null;
        } catch (LinkageError forbidden) {
            // A policy may forbid loading native code. The bytes then go out as they are.
            return null;
        }
    }

    /** Returns whether it shows colours, which consoles before Windows 10 do not. */
    boolean takesEscapes() {
        return takesEscapes;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
        CharBuffer letters = CharBuffer.allocate(CHUNK);
        for (int done = 0; done < length; ) {
            int taken = Math.min(pending.remaining(), length - done);
            pending.put(bytes, offset + done, taken);
            done += taken;
            decoder.decode(pending.flip(), letters.clear(), false);
            pending.compact();
            show(letters.flip());
        }
    }

    private void show(CharBuffer letters) throws IOException {
        IntByReference written = new IntByReference();
        while (letters.hasRemaining()) {
            char[] rest = Arrays.copyOfRange(letters.array(), letters.position(), letters.limit());
            if (!succeeds("WriteConsoleW", handle, rest, rest.length, written, Pointer.NULL)
                    || written.getValue() == 0) {
                throw new IOException("cannot write to the console: Windows error " + Native.getLastError());
            }
            letters.position(letters.position() + written.getValue());
        }
    }

    private static boolean succeeds(String function, @Nullable Object... arguments) {
        return kernel(function).invokeInt(arguments) != 0;
    }

    private static Function kernel(String function) {
        return Function.getFunction("kernel32", function, Function.ALT_CONVENTION);
    }
}
