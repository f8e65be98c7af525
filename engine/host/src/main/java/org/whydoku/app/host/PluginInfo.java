package org.whydoku.app.host;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One plugin jar, and what became of it.
 *
 * @param id the plugin's id, or the file's name without {@code .jar} if the jar does not say
 * @param version empty if the jar does not say
 * @param extensions what it adds; empty unless it is loaded
 * @param problem why it is not loaded, if it failed
 */
public record PluginInfo(
        Path file,
        String id,
        String version,
        String description,
        boolean bundled,
        State state,
        List<ExtensionId> extensions,
        @Nullable Problem problem) {

    PluginInfo without(List<ExtensionId> withdrawn) {
        List<ExtensionId> left =
                extensions.stream().filter(each -> !withdrawn.contains(each)).toList();
        return new PluginInfo(file, id, version, description, bundled, state, left, problem);
    }

    /** Whether a plugin is in use. */
    public enum State {
        LOADED,
        DISABLED,
        FAILED
    }

    /** Why a jar was refused, and what its user or author can do. */
    public record Problem(String cause, String remedy) {}
}
