package org.whydoku.engine.guard;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.whydoku.api.constraint.ConstraintKind;
import org.whydoku.api.export.TraceExporter;
import org.whydoku.api.format.PuzzleFormat;
import org.whydoku.api.generate.Generator;
import org.whydoku.api.grid.Position;
import org.whydoku.api.rating.Rating;
import org.whydoku.api.rating.RatingScale;
import org.whydoku.engine.catalogue.Offer;
import org.whydoku.engine.json.PositionJson;

/**
 * Stands in for an untrusted format, exporter, generator or rating scale, so that no caller has to be careful. Each
 * call runs under a {@link Watch}. What the contract does not allow (a null, a stray exception) becomes a {@link
 * PluginFailedException}. An extension that never returns is switched off, and so is one that fails when merely asked
 * whether it applies, since it would be asked about everything. Strategies have a faster guard of their own.
 */
public final class Guard {
    /** Hears of misbehaviour, on the thread that met it. */
    public interface Listener {
        /** Takes a message for the user, when the extension is switched off and no caller fails for it. */
        void switchedOff(String message);

        /** Takes each failure. {@link PluginFailedException#describe} puts it in words. */
        default void failed(Throwable thrown) {}
    }

    private static final List<Class<?>> POINTS =
            List.of(PuzzleFormat.class, TraceExporter.class, Generator.class, RatingScale.class, ConstraintKind.class);
    private static final List<String> QUESTIONS = List.of("recognizes", "recognizesBytes", "suits");

    private final String culprit;
    private final Listener listener;
    private final Map<String, Object> descriptions = new HashMap<>();
    private final AtomicReference<@Nullable String> switchedOff = new AtomicReference<>();

    private Guard(String culprit, Listener listener) {
        this.culprit = culprit;
        this.listener = listener;
    }

    /** Returns whether {@link #around} takes such an extension. */
    public static boolean covers(Object extension) {
        return pointsOf(extension).length > 0;
    }

    /**
     * Guards an extension. It asks for the id and the other descriptions now, once and on this thread.
     *
     * @param name what to call it, such as "format 'csv'"
     * @throws ReflectiveOperationException if a description throws
     */
    public static Offer<Object> around(Offer<?> offer, String name, Listener listener)
            throws ReflectiveOperationException {
        Guard guard = new Guard("the " + name + " of plugin '" + offer.origin().id() + "'", listener);
        Class<?>[] points = pointsOf(offer.instance());
        for (Class<?> point : points) {
            guard.describe(offer.instance(), point);
        }
        return new Offer<>(
                offer.origin(),
                guard.standIn(offer.instance(), null, points),
                () -> guard.standIn(guard.make(offer), null, points));
    }

    private static Class<?>[] pointsOf(Object extension) {
        List<Class<?>> points = new ArrayList<>(POINTS);
        points.removeIf(point -> !point.isInstance(extension));
        return points.toArray(new Class<?>[0]);
    }

    private void describe(Object extension, Class<?> point) throws ReflectiveOperationException {
        for (Method method : point.getMethods()) {
            if (method.getParameterCount() == 0) {
                Object description = method.invoke(extension);
                if (description == null) {
                    throw new IllegalStateException(method.getName() + "() returned null");
                }
                descriptions.put(method.getName(), description);
            }
        }
    }

    private Object make(Offer<?> offer) {
        refuseIfSwitchedOff();
        try {
            Object made = Watch.run(Watch.patience(), offer.factory()::get);
            return made == null ? offer.instance() : made;
        } catch (Throwable thrown) {
            throw failure(thrown, "", true);
        }
    }

    /** A parser or a printer goes on using what made it, so its calls renew that lease. */
    private Object standIn(Object target, @Nullable Lease inherited, Class<?>... types) {
        Leases leases = new Leases();
        InvocationHandler handler = (proxy, method, arguments) -> {
            if (method.getDeclaringClass() == Object.class) {
                return identity(proxy, method, arguments);
            }
            if (arguments == null && POINTS.contains(method.getDeclaringClass())) {
                return descriptions.get(method.getName());
            }
            Object[] given = arguments == null ? new Object[0] : arguments;
            Lease lease = inherited == null ? leases.forCall(given) : inherited;
            return QUESTIONS.contains(method.getName())
                    ? ask(target, method, given, lease)
                    : call(target, method, given, lease);
        };
        return HostFence.proxy(handler, types);
    }

    @SuppressWarnings("ReferenceEquality")
    private Object identity(Object proxy, Method method, Object[] arguments) {
        return switch (method.getName()) {
            case "equals" -> proxy == arguments[0];
            case "hashCode" -> System.identityHashCode(proxy);
            default -> culprit;
        };
    }

    private @Nullable Object ask(Object target, Method method, Object[] arguments, Lease lease) throws Throwable {
        if (switchedOff.get() != null) {
            return false;
        }
        try {
            return watched(target, method, arguments, lease);
        } catch (IOException | CancellationException passing) {
            throw passing;
        } catch (Throwable thrown) {
            listener.failed(thrown);
            String message = message(thrown, "") + ". It is switched off for this run";
            if (switchedOff.compareAndSet(null, message)) {
                listener.switchedOff(message);
            }
            return false;
        }
    }

    private @Nullable Object call(Object target, Method method, Object[] arguments, Lease lease) throws Throwable {
        refuseIfSwitchedOff();
        Object result;
        try {
            result = watched(target, method, arguments, lease);
        } catch (Throwable thrown) {
            if (isRefusal(thrown)) {
                throw thrown;
            }
            throw failure(thrown, place(arguments), thrown instanceof Watch.AbandonedException);
        }
        Class<?> type = method.getReturnType();
        if ((result == null && type != void.class) || (result instanceof Rating rating && rating.text() == null)) {
            throw failure(new PluginFailedException("returned null from " + method.getName()), place(arguments), false);
        }
        if (result instanceof Rating rating && rating.text().chars().anyMatch(Character::isISOControl)) {
            throw failure(new PluginFailedException("gave a rating that is not one line"), place(arguments), false);
        }
        return result != null && HostFence.isApi(type) ? standIn(result, lease, type) : result;
    }

    private static @Nullable Object watched(Object target, Method method, Object[] arguments, Lease lease)
            throws Throwable {
        Class<?>[] types = method.getParameterTypes();
        @Nullable Object[] fenced = new Object[arguments.length];
        for (int index = 0; index < arguments.length; index++) {
            fenced[index] = HostFence.around(types[index], arguments[index], lease);
        }
        // An exporter may be handed many reports at once.
        int pieces = arguments.length > 0 && arguments[0] instanceof List<?> list ? Math.max(1, list.size()) : 1;
        return Watch.run(
                Watch.patience().multipliedBy(pieces),
                () -> lease.during(() -> HostFence.call(target, method, fenced)));
    }

    /** Returns whether the contracts allow this: bad input with a message, a failed stream, or a cancelled run. */
    private static boolean isRefusal(Throwable thrown) {
        return thrown instanceof IOException
                || thrown instanceof UncheckedIOException
                || thrown instanceof CancellationException
                || (thrown instanceof IllegalArgumentException && thrown.getMessage() != null);
    }

    private PluginFailedException failure(Throwable thrown, String place, boolean forGood) {
        listener.failed(thrown);
        String message = message(thrown, place);
        if (forGood) {
            switchedOff.compareAndSet(null, culprit + " is switched off for this run, since it " + what(thrown));
        }
        return new PluginFailedException(message);
    }

    private void refuseIfSwitchedOff() {
        String reason = switchedOff.get();
        if (reason != null) {
            throw new PluginFailedException(reason);
        }
    }

    private String message(Throwable thrown, String place) {
        return culprit + " " + what(thrown) + place;
    }

    private static String what(Throwable thrown) {
        return PluginFailedException.describe(thrown);
    }

    private static String place(Object[] arguments) {
        return arguments.length > 0 && arguments[0] instanceof Position position
                ? ". The position was " + PositionJson.write(position)
                : "";
    }
}
