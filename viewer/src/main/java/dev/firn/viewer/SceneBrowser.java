package dev.firn.viewer;

import dev.firn.cli.BadInputException;
import dev.firn.recording.SceneSubject;
import dev.firn.scenes.SceneException;
import dev.firn.scenes.catalog.Scenes;
import dev.firn.viewer.draw.Colour;
import dev.firn.viewer.draw.Sketch;
import dev.firn.viewer.show.Show;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lwjgl.glfw.GLFW;

/** The list of scenes to choose from. It also reloads the present scene when one of its files changes. */
final class SceneBrowser {
    private static final int ERROR_COLUMNS = 110;
    private static final int CHECKS_A_RETRY = 20;

    private final Playback playback;
    private final Function<String, Supplier<Show>> opener;
    private final List<String> names = new ArrayList<>(List.of("match", "shootout"));
    private int current;
    private int pointed;
    private int checksSinceLoad;
    private boolean listing;
    private List<Path> files = List.of();
    private List<Long> stamps = List.of();
    private String error = "";

    /** {@code first} is the subject that the playback is already showing. */
    SceneBrowser(Playback playback, String first, Function<String, Supplier<Show>> opener) {
        this.playback = playback;
        this.opener = opener;
        Scenes.builtIn().forEach(scene -> names.add(scene.name()));
        if (!names.contains(first)) {
            names.add(0, first);
        }
        current = names.indexOf(first);
        watch();
    }

    String error() {
        return error;
    }

    /** Returns whether the key was one of its own. Opening a scene waits for {@code consent}. */
    boolean key(int key, Consumer<Runnable> consent) {
        if (key == GLFW.GLFW_KEY_G || (listing && key == GLFW.GLFW_KEY_ESCAPE)) {
            listing = !listing;
            pointed = current;
        } else if (listing && (key == GLFW.GLFW_KEY_UP || key == GLFW.GLFW_KEY_DOWN)) {
            pointed = Math.floorMod(pointed + (key == GLFW.GLFW_KEY_UP ? -1 : 1), names.size());
        } else if (listing && key == GLFW.GLFW_KEY_ENTER) {
            listing = false;
            consent.accept(() -> {
                current = pointed;
                open();
            });
        } else {
            return false;
        }
        return true;
    }

    /** Opens the scene again if one of its files has been saved. */
    void check() {
        // A load that failed may have named a file that is not watched yet.
        checksSinceLoad++;
        if (!stamps.equals(stampsOf(files)) || (!error.isEmpty() && checksSinceLoad >= CHECKS_A_RETRY)) {
            open();
        }
    }

    void draw(Sketch display) {
        if (listing) {
            display.panel(
                    IntStream.range(0, names.size())
                            .mapToObj(i -> (i == pointed ? ">" : " ") + "\t" + names.get(i))
                            .toList(),
                    12,
                    12,
                    Colour.WHITE);
        }
        if (!error.isEmpty()) {
            display.panel(
                    List.of(error.split("\\R|(?<=\\G.{" + ERROR_COLUMNS + "})", -1)), 12, 70, Colour.of(0xff8a80));
        }
    }

    private void open() {
        checksSinceLoad = 0;
        stamps = stampsOf(files);
        try {
            playback.open(opener.apply(names.get(current)));
            error = "";
            watch();
        } catch (SceneException | BadInputException e) {
            error = String.valueOf(e.getMessage());
        }
    }

    private void watch() {
        String name = names.get(current);
        List<Path> named =
                ShowOptions.isSceneFile(name) ? SceneSubject.open(name).files() : List.of();
        // Stamps from before the load notice a save that came during it.
        if (!named.equals(files)) {
            files = named;
            stamps = stampsOf(files);
        }
    }

    private static List<Long> stampsOf(List<Path> watched) {
        return watched.stream()
                .map(Path::toFile)
                .flatMap(file -> Stream.of(file.lastModified(), file.length()))
                .toList();
    }
}
