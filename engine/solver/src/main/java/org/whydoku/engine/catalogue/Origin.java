package org.whydoku.engine.catalogue;

/**
 * The plugin that an extension came from.
 *
 * @param trusted whether it ships with the host; other plugins run under guard, and never skip the checker
 */
public record Origin(String id, String version, boolean trusted) {}
