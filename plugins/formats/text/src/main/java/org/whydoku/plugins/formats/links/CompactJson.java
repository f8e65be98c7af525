package org.whydoku.plugins.formats.links;

/** Turns SudokuPad's compacted JSON into the ordinary kind. Ordinary JSON passes unchanged. */
final class CompactJson {
    private static final String PUNCTUATION = "{}[],:\"' \t\r\n";

    private CompactJson() {}

    static String expand(String compact) {
        StringBuilder json = new StringBuilder();
        char last = ' ';
        for (int at = 0; at < compact.length(); ) {
            char each = compact.charAt(at);
            int end = at + 1;
            // An empty object in an array is left out.
            if ((each == ',' && (last == '[' || last == ',')) || (each == ']' && last == ',')) {
                json.append("{}");
            }
            if (each == '"' || each == '\'') {
                end = appendString(compact, at, json);
            } else if (PUNCTUATION.indexOf(each) >= 0) {
                json.append(each);
            } else {
                while (end < compact.length() && PUNCTUATION.indexOf(compact.charAt(end)) < 0) {
                    end++;
                }
                json.append(word(compact.substring(at, end), last == ':'));
            }
            last = each > ' ' ? each : last;
            at = end;
        }
        return json.toString();
    }

    /** Numbers become strings too: a colour may look like one, and the reader takes either. */
    private static String word(String word, boolean isValue) {
        if (isValue && (word.equals("t") || word.equals("f"))) {
            return Boolean.toString(word.equals("t"));
        }
        return word.equals("null") ? word : '"' + word.replace("\\", "\\\\") + '"';
    }

    private static int appendString(String compact, int start, StringBuilder json) {
        char quote = compact.charAt(start);
        json.append('"');
        int at = start + 1;
        for (; at < compact.length() && compact.charAt(at) != quote; at++) {
            char each = compact.charAt(at);
            if (each == '\\' && at + 1 < compact.length()) {
                json.append(compact.charAt(++at) == '\'' ? "" : "\\").append(compact.charAt(at));
            } else {
                json.append(each == '"' ? "\\\"" : each);
            }
        }
        json.append('"');
        return at + 1;
    }
}
