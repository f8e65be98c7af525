package org.whydoku.api;

import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Describes an API as lines of text, each a promise, and tells which differences between two listings break one. */
final class ApiListing {
    private static final String REQUIRED = " required ";
    private static final String CONSTANT = " enum-constant ";

    private ApiListing() {}

    /** Lists the types. Abstract methods are "required" unless their type is among those only the host implements. */
    static SortedSet<String> of(Collection<Class<?>> types, Set<Class<?>> hostOnly) {
        SortedSet<String> lines = new TreeSet<>();
        for (Class<?> type : types) {
            for (String line : describe(type, hostOnly.contains(type))) {
                lines.add((type.getName() + " " + line)
                        .replace("org.whydoku.api.", "")
                        .replace("java.lang.", ""));
            }
        }
        return lines;
    }

    /** Returns what a plugin built against the old listing could trip over. */
    static List<String> breaks(Set<String> old, Set<String> current) {
        Set<String> oldTypes = old.stream().map(ApiListing::typeOf).collect(Collectors.toSet());
        List<String> breaks = new ArrayList<>();
        for (String line : new TreeSet<>(old)) {
            // A required method may gain a default.
            if (!current.contains(line) && !current.contains(line.replace(REQUIRED, " method "))) {
                breaks.add("gone or changed: " + line);
            }
        }
        for (String line : current) {
            boolean binding = line.contains(REQUIRED) || line.contains(CONSTANT);
            if (binding && !old.contains(line) && oldTypes.contains(typeOf(line))) {
                breaks.add("added to a type that plugins implement or switch on: " + line);
            }
        }
        return breaks;
    }

    private static String typeOf(String line) {
        return line.substring(0, line.indexOf(' '));
    }

    private static List<String> describe(Class<?> type, boolean hostOnly) {
        List<String> lines = new ArrayList<>();
        String kind = type.isInterface() ? "interface" : type.isEnum() ? "enum" : "class";
        lines.add(
                "is " + kind + (type.getTypeParameters().length == 0 ? "" : Arrays.toString(type.getTypeParameters())));
        if (!Modifier.isFinal(type.getModifiers()) && !type.isSealed() && !hostOnly) {
            lines.add("is open");
        }
        if (type.getSuperclass() != null && type.getSuperclass() != Object.class) {
            lines.add("extends " + type.getGenericSuperclass().getTypeName());
        }
        for (Type parent : type.getGenericInterfaces()) {
            lines.add("extends " + parent.getTypeName());
        }
        for (Field field : visible(type.getDeclaredFields())) {
            lines.add(describe(field));
        }
        for (Executable constructor : visible(type.getDeclaredConstructors())) {
            lines.add("new" + signature(constructor));
        }
        for (Method method : visible(type.getDeclaredMethods())) {
            boolean required = Modifier.isAbstract(method.getModifiers()) && !hostOnly;
            String role = Modifier.isStatic(method.getModifiers()) ? "static" : required ? "required" : "method";
            lines.add(role + " " + method.getName() + signature(method) + ": "
                    + method.getGenericReturnType().getTypeName());
        }
        return lines;
    }

    private static String describe(Field field) {
        if (field.isEnumConstant()) {
            return CONSTANT.stripLeading() + field.getName();
        }
        String line = "field " + field.getName() + ": " + field.getGenericType().getTypeName();
        boolean inlined = Modifier.isStatic(field.getModifiers())
                && (field.getType().isPrimitive() || field.getType() == String.class);
        try {
            return inlined ? line + " = " + field.get(null) : line;
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String signature(Executable executable) {
        String thrown = names(executable.getGenericExceptionTypes());
        return "(" + names(executable.getGenericParameterTypes()) + ")" + (thrown.isEmpty() ? "" : " throws " + thrown);
    }

    private static String names(Type[] types) {
        return Arrays.stream(types).map(Type::getTypeName).collect(Collectors.joining(", "));
    }

    private static <T extends Member> List<T> visible(T[] members) {
        return Arrays.stream(members)
                .filter(member -> (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0)
                .filter(member -> !member.isSynthetic())
                .toList();
    }
}
