package org.whydoku.engine.io;

/**
 * A record as its input has it, which reads as the same puzzle when it stands alone under its header.
 *
 * @param header the lines that its format read before any record, such as the names of columns; mostly empty
 * @param text its lines, with no line break at the end
 */
public record Written(String header, String text) {}
