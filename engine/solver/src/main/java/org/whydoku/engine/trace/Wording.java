package org.whydoku.engine.trace;

import java.util.Map;

/**
 * The words that a plugin gives a step. A saved trace keeps them, so that it reads the same without the plugin.
 *
 * @param legend the label of each role
 */
public record Wording(String name, String about, String explanation, Map<String, String> legend) {}
