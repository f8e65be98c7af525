package org.whydoku.app.scaffold;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** Turns a plugin's id into names that compile. */
final class JavaNames {
    // A JRE need not have javax.lang.model, which knows these.
    private static final String RESERVED = "_|abstract|assert|boolean|break|byte|case|catch|char|class|const|continue"
            + "|default|do|double|else|enum|extends|false|final|finally|float|for|goto|if|implements|import|instanceof"
            + "|int|interface|long|native|new|null|package|private|protected|public|return|short|static|strictfp|super"
            + "|switch|synchronized|this|throw|throws|transient|true|try|void|volatile|while";

    private JavaNames() {}

    static String packageFor(String id) {
        String word = id.replace("-", "");
        return "org.example." + (isIdentifier(word) ? word : "plugin" + word);
    }

    /** Returns whether a plugin's classes can be in this package: the host keeps some for itself. */
    static boolean isPackage(String name) {
        return Arrays.stream(name.split("\\.", -1)).allMatch(JavaNames::isIdentifier)
                && !(name + ".").matches("(java|org\\.whydoku\\.api|org\\.pf4j)\\..*");
    }

    static String classFor(String id, PluginKind kind) {
        String name = Arrays.stream((id + "-" + kind.word()).split("-+"))
                .map(JavaNames::capitalised)
                .collect(Collectors.joining());
        return isIdentifier(name) ? name : "Plugin" + name;
    }

    static String capitalised(String words) {
        return words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
    }

    private static boolean isIdentifier(String word) {
        return word.matches("[A-Za-z_]\\w*") && !word.matches(RESERVED);
    }
}
