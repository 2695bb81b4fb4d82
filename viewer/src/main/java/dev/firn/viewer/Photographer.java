package dev.firn.viewer;

import dev.firn.cli.MatchOptions;
import dev.firn.hockey.Match;
import dev.firn.hockey.model.Player;
import dev.firn.scenes.CameraHint;
import dev.firn.viewer.camera.OrbitCamera;
import dev.firn.viewer.camera.View;
import dev.firn.viewer.draw.Frame;
import dev.firn.viewer.draw.Lighting;
import dev.firn.viewer.draw.Solids;
import dev.firn.viewer.gl.Picture;
import dev.firn.viewer.gl.Renderer;
import dev.firn.viewer.hockey.Highlights;
import dev.firn.viewer.hockey.MatchShow;
import dev.firn.viewer.hockey.Shot;
import dev.firn.viewer.hockey.Studio;
import dev.firn.viewer.show.Show;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.joml.Vector3dc;

/** Renders pictures off screen, and writes them. */
final class Photographer {
    /** No solid changed a pixel: a sky and a scoreboard alone are a blank frame. */
    static final class BlankFrameException extends RuntimeException {
        BlankFrameException(String what) {
            super("the frame " + what + " is blank: nothing is in view");
        }
    }

    /** The rush is captured when it is this many metres from the far boards, or else after this many frames. */
    private static final double ACTION_DEPTH = 17;

    private static final int LONGEST_WAIT = 60 * Match.FRAME_RATE;

    private static final int SHEET_TILES = 6;

    final List<String> files = new ArrayList<>();
    private final Size pixels;
    private final int pixelRatio;
    private final PngFolder folder;
    private final Renderer renderer = new Renderer();

    Photographer(Size pixels, int pixelRatio, PngFolder folder) {
        this.pixels = pixels;
        this.pixelRatio = pixelRatio;
        this.folder = folder;
    }

    /** One picture after each of these numbers of ticks. */
    void series(Show show, CameraHint start, boolean following, List<Integer> ticks) {
        OrbitCamera camera = new OrbitCamera(start);
        int ran = 0;
        for (int tick : new TreeSet<>(ticks)) {
            for (; ran < tick; ran++) {
                show.step();
            }
            Vector3dc focus = show.focus(1);
            if (following && focus != null) {
                camera.follow(focus, 1);
            }
            View view = camera.view(pixels.width(), pixels.height());
            files.add(folder.write(
                            show.name(),
                            tick,
                            take(
                                    "at tick " + tick,
                                    following ? view.within(show.roomFor(view)) : view,
                                    show.lighting(),
                                    frame -> show.draw(frame, 1)))
                    .toString());
        }
    }

    /** The line-up, and then a rush through each camera. */
    void highlights(MatchShow show) {
        keep("lineup", new CameraHint(-5.5, 3.6, 9.5, 0, 0.5, 0), show.lighting(), frame -> show.draw(frame, 1));
        Match match = show.match();
        for (int frame = 0; frame < LONGEST_WAIT && !isRush(match); frame++) {
            show.step();
        }
        for (Shot shot : Shot.values()) {
            show.cut(shot);
            keep(MatchOptions.word(shot), show.camera(), show.lighting(), frame -> show.draw(frame, 1));
        }
    }

    /** A contact sheet of each passage, with pictures of half the size. */
    void sheets(MatchShow show, List<Highlights.Passage> passages) {
        Match match = show.match();
        History history = new History(show);
        for (Highlights.Passage passage : passages) {
            List<Picture> tiles = new ArrayList<>();
            for (int tile = 0; tile < SHEET_TILES; tile++) {
                history.seek(passage.first() + (passage.last() - passage.first()) * tile / (SHEET_TILES - 1));
                View view = new OrbitCamera(passage.camera(match)).view(pixels.width() / 2, pixels.height() / 2);
                Frame frame = Frame.begin(view, pixelRatio / 2.0, show.lighting(), new Solids());
                show.draw(frame, 1);
                renderer.draw(frame);
                tiles.add(renderer.read());
            }
            files.add(folder.write(MatchOptions.word(passage.kind()), Picture.sheetOf(tiles, 3))
                    .toString());
        }
    }

    void studio() {
        keep("studio", Studio.CAMERA, Studio.LIGHT, new Studio()::draw);
    }

    private static boolean isRush(Match match) {
        Player carrier = match.carrier();
        return carrier != null
                && carrier.side().direction() * match.puck().x() > ACTION_DEPTH
                && Math.abs(match.puck().z()) < 7;
    }

    private void keep(String name, CameraHint camera, Lighting lighting, Consumer<Frame> painter) {
        files.add(folder.write(
                        name,
                        take(name, new OrbitCamera(camera).view(pixels.width(), pixels.height()), lighting, painter))
                .toString());
    }

    private Picture take(String what, View view, Lighting lighting, Consumer<Frame> painter) {
        Frame frame = Frame.begin(view, pixelRatio, lighting, new Solids());
        painter.accept(frame);
        renderer.draw(frame);
        Picture picture = renderer.read();
        renderer.draw(new Frame(view, lighting, new Solids(), frame.display()));
        if (picture.sameAs(renderer.read())) {
            throw new BlankFrameException(what);
        }
        return picture;
    }
}
