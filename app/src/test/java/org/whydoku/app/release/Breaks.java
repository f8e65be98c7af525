package org.whydoku.app.release;

import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.model.AccessModifier;
import japicmp.model.JApiBehavior;
import japicmp.model.JApiChangeStatus;
import japicmp.model.JApiClass;
import japicmp.model.JApiCompatibility;
import japicmp.model.JApiCompatibilityChange;
import japicmp.model.JApiCompatibilityChangeType;
import japicmp.model.JApiField;
import japicmp.model.JApiMethod;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javassist.CtField;
import javassist.CtMethod;
import javassist.Modifier;

/** Lists what would stop code written against some types from linking or compiling against newer ones. */
final class Breaks {
    /** The interfaces whose Javadoc said, when they were released, that only the host implements them. */
    private static final Set<String> HOST_ONLY = Stream.of(
                    "export.Frame",
                    "export.Picture",
                    "export.Picture$Arrow",
                    "export.Report",
                    "export.ReportStep",
                    "constraint.Kinds",
                    "format.Input",
                    "scene.Scenes",
                    "scene.Scenes$Walk",
                    "format.Output",
                    "generate.Request",
                    "service.LogicPath",
                    "service.Services",
                    "service.SolutionCounter",
                    "strategy.Board",
                    "strategy.Findings",
                    "strategy.StepBuilder")
            .map(name -> "org.whydoku.api." + name)
            .collect(Collectors.toSet());

    private final List<String> found = new ArrayList<>();

    private Breaks() {}

    /** {@code hostOnly} names the interfaces that only the host implements, which may gain any method. */
    static List<String> between(Path old, List<Path> current, List<Path> libraries, Set<String> hostOnly) {
        JarArchiveComparatorOptions options = new JarArchiveComparatorOptions();
        options.setClassPathMode(JarArchiveComparatorOptions.ClassPathMode.TWO_SEPARATE_CLASSPATHS);
        options.setOldClassPath(paths(List.of(old), libraries));
        options.setNewClassPath(paths(current, libraries));
        options.setNoAnnotations(true);
        Breaks breaks = new Breaks();
        for (JApiClass type : new JarArchiveComparator(options).compare(archives(List.of(old)), archives(current))) {
            if (type.getOldClass().isPresent()) {
                breaks.inType(type, hostOnly.contains(type.getFullyQualifiedName()));
            }
        }
        return breaks.found;
    }

    private void inType(JApiClass type, boolean hostOnly) {
        String name = type.getFullyQualifiedName();
        note(name, type, hostOnly);
        note(name, type.getSuperclass(), hostOnly);
        type.getInterfaces().forEach(parent -> note(name, parent, hostOnly));
        List<JApiBehavior> members = new ArrayList<>(type.getConstructors());
        members.addAll(type.getMethods());
        members.removeIf(member -> member.getAccessModifier()
                .getOldModifier()
                .filter(access -> access == AccessModifier.PACKAGE_PROTECTED || access == AccessModifier.PRIVATE)
                .isPresent());
        members.forEach(member -> note(name + "." + member.getName(), member, hostOnly));
        type.getMethods().forEach(method -> inGenerics(name + "." + method.getName(), method));
        for (JApiField field : type.getFields()) {
            note(name + "." + field.getName(), field, hostOnly);
            inConstant(name + "." + field.getName(), field);
        }
    }

    /** The comparison misses a change to the type arguments of what a method returns. */
    private void inGenerics(String name, JApiMethod method) {
        CtMethod old = method.getOldMethod().orElse(null);
        CtMethod now = method.getNewMethod().orElse(null);
        if (old != null
                && now != null
                && Modifier.isPublic(old.getModifiers())
                && !Objects.equals(old.getGenericSignature(), now.getGenericSignature())) {
            found.add(name + ": GENERICS_CHANGED");
        }
    }

    /** Compiled code holds the values of constants, and a switch may list all those of an enum. */
    private void inConstant(String name, JApiField field) {
        CtField now = field.getNewFieldOptional().orElse(null);
        if (now == null || !Modifier.isPublic(now.getModifiers())) {
            return;
        }
        if (field.getChangeStatus() == JApiChangeStatus.NEW && Modifier.isEnum(now.getModifiers())) {
            found.add(name + ": ENUM_CONSTANT_ADDED");
        }
        field.getOldFieldOptional()
                .filter(old -> !Objects.equals(old.getConstantValue(), now.getConstantValue()))
                .ifPresent(old -> found.add(name + ": CONSTANT_CHANGED"));
    }

    private void note(String name, JApiCompatibility element, boolean hostOnly) {
        for (JApiCompatibilityChange change : element.getCompatibilityChanges()) {
            boolean allowed = hostOnly && change.getType() == JApiCompatibilityChangeType.METHOD_ADDED_TO_INTERFACE;
            if (!allowed && !(change.isBinaryCompatible() && change.isSourceCompatible())) {
                found.add(name + ": " + change.getType());
            }
        }
    }

    private static List<String> paths(List<Path> own, List<Path> libraries) {
        List<Path> all = new ArrayList<>(own);
        all.addAll(libraries);
        return all.stream().map(Path::toString).toList();
    }

    private static List<JApiCmpArchive> archives(List<Path> jars) {
        return jars.stream().map(jar -> new JApiCmpArchive(jar.toFile(), "")).toList();
    }

    /** Compares the types that a release offered with an unpacked distribution. */
    static List<String> since(Path offered, Path product) throws IOException {
        Map<Boolean, List<Path>> own = OfferedTypes.librariesOf(product).stream()
                .collect(Collectors.partitioningBy(
                        jar -> jar.getFileName().toString().startsWith("whydoku")));
        return between(offered, own.get(true), own.get(false), HOST_ONLY);
    }
}
