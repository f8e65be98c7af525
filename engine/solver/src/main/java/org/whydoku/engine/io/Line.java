package org.whydoku.engine.io;

/** One line of input, cleaned and as it was decoded. Lines that a code tag split share a number. */
record Line(long number, String text, String raw) {}
