package org.whydoku.app.host;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import org.pf4j.DefaultVersionManager;
import org.pf4j.ManifestPluginDescriptorFinder;
import org.pf4j.PluginDescriptor;
import org.pf4j.VersionManager;
import org.whydoku.home.FileErrors;

/** Reads what a jar's manifest says of its plugin, and judges it. None of the plugin's code runs. */
final class Descriptors extends ManifestPluginDescriptorFinder {
    private static final String RANGE = ">=1.0.0 & <2.0.0";
    private static final String INDEX = "META-INF/extensions.idx";

    private final VersionManager versions = new DefaultVersionManager();
    // Parsing a range is slow in a cold JVM, and nearly all plugins name the same one.
    private final Set<String> fittingRanges = new HashSet<>();

    PluginDescriptor read(Path file) throws BadPluginException {
        Manifest manifest;
        try (JarFile jar = new JarFile(file.toFile(), false)) {
            manifest = jar.getManifest();
        } catch (IOException e) {
            throw new BadPluginException(
                    "it cannot be read as a jar: " + FileErrors.reason(e), "download or build it again");
        }
        if (manifest == null) {
            throw incomplete("it has no manifest");
        }
        PluginDescriptor descriptor;
        try {
            descriptor = createPluginDescriptor(manifest);
        } catch (RuntimeException e) {
            throw incomplete("its manifest is malformed: " + e.getMessage());
        }
        if (descriptor.getPluginId() == null) {
            throw incomplete("its manifest has no " + PLUGIN_ID);
        }
        if (!ExtensionId.isWellFormed(descriptor.getPluginId())) {
            throw incomplete("its id '" + descriptor.getPluginId() + "' is not " + ExtensionId.FORM);
        }
        if (descriptor.getVersion() == null || descriptor.getVersion().isBlank()) {
            throw incomplete("its manifest has no " + PLUGIN_VERSION);
        }
        return descriptor;
    }

    /** Refuses a plugin that needs another API, or another plugin. */
    void checkNeeds(PluginDescriptor descriptor) throws BadPluginException {
        if (!descriptor.getDependencies().isEmpty()) {
            throw new BadPluginException(
                    "it depends on the plugin '"
                            + descriptor.getDependencies().get(0).getPluginId() + "'",
                    "plugins cannot depend on each other: shade the shared code in, and drop " + PLUGIN_DEPENDENCIES);
        }
        String range = descriptor.getRequires().trim();
        if (!fittingRanges.contains(range)) {
            checkRange(range);
            fittingRanges.add(range);
        }
    }

    private void checkRange(String range) throws BadPluginException {
        String remedy = "write " + PLUGIN_REQUIRES + ": " + RANGE + " in its manifest";
        if (range.isEmpty() || range.equals("*")) {
            throw new BadPluginException("it does not say which API it needs", remedy);
        }
        boolean fits;
        try {
            boolean bare = Character.isDigit(range.charAt(0)) && range.matches("\\d+\\.\\d+\\.\\d+");
            fits = versions.checkVersionConstraint(Host.API_VERSION, bare ? "^" + range : range);
        } catch (RuntimeException e) {
            throw new BadPluginException("its API range '" + range + "' is malformed", remedy);
        }
        if (!fits) {
            throw new BadPluginException(
                    "it needs the API " + range + ", and this Whydoku has " + Host.API_VERSION,
                    "get a version of the plugin for this API, or another version of Whydoku");
        }
    }

    static BadPluginException noExtensions() {
        return new BadPluginException(
                "it offers nothing: " + INDEX + " is missing or empty",
                "mark its classes with @Extension, and name PF4J in the compiler's annotationProcessorPaths");
    }

    private static BadPluginException incomplete(String cause) {
        return new BadPluginException(
                cause,
                "give its manifest " + PLUGIN_ID + ", " + PLUGIN_VERSION + " and " + PLUGIN_REQUIRES
                        + ", as a project from `whydoku plugins new` does");
    }
}
