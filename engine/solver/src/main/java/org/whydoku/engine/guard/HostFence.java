package org.whydoku.engine.guard;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.format.Output;
import org.whydoku.api.service.Services;
import org.whydoku.api.service.SolutionCounter;

/** Stands before a host object that a plugin is handed, so that each use of it passes its lease and {@link Watch#intoHost}. */
final class HostFence implements InvocationHandler {
    private final Object host;
    private final Lease lease;

    private HostFence(Object host, Lease lease) {
        this.host = host;
        this.lease = lease;
    }

    /** Fences a value if its declared type is a stream or an interface of the API. Any other is immutable or a copy. */
    static @Nullable Object around(Class<?> type, @Nullable Object value, Lease lease) {
        if (value instanceof OutputStream stream) {
            return new Stream(stream, lease);
        }
        return value != null && isApi(type) ? proxy(new HostFence(value, lease), type) : value;
    }

    static boolean isApi(Class<?> type) {
        return type.isInterface() && type.getName().startsWith("org.whydoku.api.");
    }

    static Object proxy(InvocationHandler handler, Class<?>... types) {
        return Proxy.newProxyInstance(types[0].getClassLoader(), types, handler);
    }

    /** Calls a method, and throws what it throws. */
    static @Nullable Object call(Object target, Method method, @Nullable Object @Nullable [] arguments)
            throws Throwable {
        try {
            return method.invoke(target, arguments);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, @Nullable Object @Nullable [] arguments)
            throws Throwable {
        Object result = Watch.intoHost(isSignOfLife(method), () -> lease.use(() -> call(host, method, arguments)));
        return around(method.getReturnType(), result, lease);
    }

    /** Writing shows progress, and the user can cancel a service. Looking at a line or a report again shows nothing. */
    private static boolean isSignOfLife(Method method) {
        Class<?> owner = method.getDeclaringClass();
        return owner == Services.class || owner == SolutionCounter.class || owner == Output.class;
    }

    /** Closing it does nothing, since the host's stream must stay open. */
    private static final class Stream extends OutputStream {
        private final OutputStream out;
        private final Lease lease;

        Stream(OutputStream out, Lease lease) {
            this.lease = lease;
            this.out = out;
        }

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            try {
                Watch.intoHost(
                        /* signOfLife= */ true,
                        () -> lease.use(() -> {
                            out.write(bytes, offset, length);
                            return null;
                        }));
            } catch (IOException | RuntimeException | Error e) {
                throw e;
            } catch (Throwable e) {
                throw new IOException(e);
            }
        }
    }
}
