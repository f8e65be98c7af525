package org.whydoku.engine.catalogue;

import java.util.function.Supplier;

/**
 * One extension of a plugin.
 *
 * @param instance a shared instance, for descriptions and for extensions that keep no state
 * @param factory makes an instance for a thread of its own
 */
public record Offer<T>(Origin origin, T instance, Supplier<? extends T> factory) {}
