package org.whydoku.game;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.whydoku.home.AtomicFiles;
import org.whydoku.home.FileErrors;
import org.whydoku.home.Home;
import org.whydoku.home.HomeLock;

/**
 * The saved games of a home folder, one file each. Any number of threads and processes may share it: each change is
 * made, under the home's lock, to the file as it is then. A game that cannot be written is kept in memory until it can.
 */
public final class Workspace {
    private static final Pattern FILE_NAME = Pattern.compile("([a-z0-9-]{1,64})\\.json");

    private final Home home;
    private final Path folder;
    private final Consumer<Trouble> listener;
    private final ParsedGames parsed = new ParsedGames();
    private final Map<String, Saved> unsaved = new ConcurrentHashMap<>();

    /**
     * A game as it is kept.
     *
     * @param saveError why it is only in memory; empty if it is on the disk
     */
    public record Saved(String id, Game game, Instant changed, String saveError) {}

    /**
     * A file that could not be used.
     *
     * @param keptAs its new name if it was damaged; null if it was left where it is
     */
    public record Trouble(Path file, String cause, @Nullable Path keptAs) {}

    /** A game's file at one moment. */
    record Version(String id, Instant changed, long bytes) {}

    public Workspace(Home home, Consumer<Trouble> listener) {
        this.home = home;
        this.folder = home.folder().resolve("games");
        this.listener = listener;
    }

    public Saved add(Game game) {
        return locked(failure -> save(newId(), game, failure));
    }

    /** Adds a game, unless the very same is saved already: that one then becomes the latest. */
    public Saved addOnce(Game game) {
        byte[] content = GameJson.write(game).getBytes(StandardCharsets.UTF_8);
        return locked(failure -> {
            Optional<Version> same =
                    versions().stream().filter(each -> holds(each, content)).findFirst();
            return save(same.map(Version::id).orElseGet(Workspace::newId), game, failure);
        });
    }

    public Optional<Saved> find(String id) {
        try {
            return read(id);
        } catch (IllegalArgumentException damaged) {
            return locked(failure -> readOrSetAside(id));
        }
    }

    public Optional<Saved> change(String id, UnaryOperator<Game> change) {
        return locked(failure -> readOrSetAside(id).map(saved -> save(id, change.apply(saved.game()), failure)));
    }

    public void delete(String id) throws IOException {
        if (unsaved.remove(id) != null && !Files.exists(fileOf(id))) {
            return;
        }
        try {
            HomeLock.holding(home, () -> isId(id) && Files.deleteIfExists(fileOf(id)));
        } catch (IOException e) {
            throw FileErrors.cannot("delete", fileOf(id), e);
        }
    }

    /** Returns what can be told of each game without reading it, the one that was changed last first. */
    List<Version> versions() {
        Map<String, Version> versions = new HashMap<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                Matcher name = FILE_NAME.matcher(String.valueOf(file.getFileName()));
                if (name.matches()) {
                    Instant changed = Instant.ofEpochMilli(file.toFile().lastModified());
                    versions.put(
                            name.group(1),
                            new Version(name.group(1), changed, file.toFile().length()));
                }
            }
        } catch (IOException e) {
            if (Files.exists(folder)) {
                listener.accept(new Trouble(folder, FileErrors.reason(e), null));
            }
        }
        unsaved.forEach((id, saved) -> versions.put(id, new Version(id, saved.changed(), 0)));
        return versions.values().stream()
                .sorted(Comparator.comparing(Version::changed).reversed().thenComparing(Version::id))
                .toList();
    }

    /** Deletes the drafts that a killed process has left. No living one has any while the lock is held. */
    public void clearDrafts() {
        if (Files.isDirectory(folder)) {
            locked(failure -> failure == null && deleteDrafts());
        }
    }

    private boolean deleteDrafts() {
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, ".*.json*.tmp")) {
            for (Path draft : drafts) {
                Files.delete(draft);
            }
            return true;
        } catch (IOException harmless) {
            return false;
        }
    }

    /** Does work under the home's lock, or else without it, handing it the reason why nothing can be written. */
    private <T> T locked(Function<@Nullable IOException, T> work) {
        try {
            return HomeLock.holding(home, () -> work.apply(null));
        } catch (IOException e) {
            synchronized (unsaved) {
                return work.apply(e);
            }
        }
    }

    private Saved save(String id, Game game, @Nullable IOException lockFailure) {
        try {
            if (lockFailure != null) {
                throw lockFailure;
            }
            byte[] content = GameJson.write(game).getBytes(StandardCharsets.UTF_8);
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            AtomicFiles.write(fileOf(id), content);
            parsed.remember(id, content, game);
            unsaved.remove(id);
            return new Saved(id, game, Instant.now(), "");
        } catch (IOException e) {
            Saved kept = new Saved(id, game, Instant.now(), folder + ": " + FileErrors.reason(e));
            unsaved.put(id, kept);
            return kept;
        }
    }

    private Optional<Saved> readOrSetAside(String id) {
        try {
            return read(id);
        } catch (IllegalArgumentException damaged) {
            Path keptAs;
            try {
                keptAs = AtomicFiles.setAside(fileOf(id));
            } catch (IOException unmovable) {
                keptAs = null;
            }
            listener.accept(new Trouble(fileOf(id), String.valueOf(damaged.getMessage()), keptAs));
            return Optional.empty();
        }
    }

    /** Throws an {@link IllegalArgumentException} if the file is damaged. */
    private Optional<Saved> read(String id) {
        Saved inMemory = unsaved.get(id);
        if (inMemory != null || !isId(id) || !Files.exists(fileOf(id))) {
            return Optional.ofNullable(inMemory);
        }
        try {
            Instant changed = Files.getLastModifiedTime(fileOf(id)).toInstant();
            return Optional.of(new Saved(id, parsed.of(id, Files.readAllBytes(fileOf(id))), changed, ""));
        } catch (IOException e) {
            listener.accept(new Trouble(fileOf(id), FileErrors.reason(e), null));
            return Optional.empty();
        }
    }

    private boolean holds(Version version, byte[] content) {
        try {
            return version.bytes() == content.length
                    && Arrays.equals(Files.readAllBytes(fileOf(version.id())), content);
        } catch (IOException unreadable) {
            return false;
        }
    }

    private static String newId() {
        return HexFormat.of().toHexDigits(UUID.randomUUID().getLeastSignificantBits());
    }

    private static boolean isId(String id) {
        return FILE_NAME.matcher(id + ".json").matches();
    }

    private Path fileOf(String id) {
        return folder.resolve(id + ".json");
    }
}
