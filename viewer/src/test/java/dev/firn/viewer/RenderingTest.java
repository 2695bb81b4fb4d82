package dev.firn.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.lwjgl.opengl.GL33C.glEnable;

import dev.firn.character.rig.HumanBone;
import dev.firn.character.rig.Pose;
import dev.firn.character.rig.Skeleton;
import dev.firn.hockey.Match;
import dev.firn.hockey.MatchSettings;
import dev.firn.hockey.Situation;
import dev.firn.hockey.model.Footing;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Rink;
import dev.firn.physics.BodyDef;
import dev.firn.physics.BodyType;
import dev.firn.physics.Part;
import dev.firn.physics.Queries;
import dev.firn.physics.QueryFilter;
import dev.firn.physics.Shape;
import dev.firn.physics.Shapes;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.scenes.CameraHint;
import dev.firn.scenes.Skin;
import dev.firn.scenes.SkinImage;
import dev.firn.scenes.catalog.Scenes;
import dev.firn.viewer.camera.OrbitCamera;
import dev.firn.viewer.camera.View;
import dev.firn.viewer.draw.Frame;
import dev.firn.viewer.draw.Instances;
import dev.firn.viewer.draw.Lighting;
import dev.firn.viewer.draw.Solids;
import dev.firn.viewer.figure.SkinPainter;
import dev.firn.viewer.gl.GlException;
import dev.firn.viewer.gl.Picture;
import dev.firn.viewer.gl.Renderer;
import dev.firn.viewer.hockey.MatchShow;
import dev.firn.viewer.input.Seats;
import dev.firn.viewer.mesh.SampleShapes;
import dev.firn.viewer.mesh.Texture;
import dev.firn.viewer.show.PlaygroundShow;
import dev.firn.viewer.show.SceneShow;
import dev.firn.viewer.show.Show;
import dev.firn.viewer.window.Window;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.joml.Quaternionf;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class RenderingTest {
    private static final int WIDTH = 320;
    private static final int HEIGHT = 180;
    private static final CameraHint FRONT = new CameraHint(0, 0, 4, 0, 0, 0);
    private static final Quaternionf TILT = new Quaternionf().rotationXYZ(0.5f, 0.8f, -0.3f);

    private static Window window;
    private static Renderer renderer;

    private View view = look(FRONT);

    @BeforeAll
    static void open() {
        window = Displays.open(64, 64);
        renderer = new Renderer();
    }

    @AfterAll
    static void close() {
        if (window != null) {
            window.close();
        }
    }

    private static View look(CameraHint hint) {
        return new OrbitCamera(hint).view(WIDTH, HEIGHT);
    }

    private Frame frame(Show show, double blend) {
        Frame frame = Frame.begin(view, 1, show.lighting(), new Solids());
        show.draw(frame, blend);
        return frame;
    }

    private Picture draw(Show show, double blend) {
        renderer.draw(frame(show, blend));
        return renderer.read();
    }

    private Picture draw(BodyDef... bodies) {
        return draw(Stage.of(bodies), 1);
    }

    private int at(Picture picture, double x, double y, double z) {
        Vector2f pixel = view.pixelOf(new Vector3d(x, y, z));
        return picture.rgb((int) pixel.x, (int) pixel.y);
    }

    /** The outline's reach in each direction of the picture, against the shape's own. */
    @ParameterizedTest
    @MethodSource("dev.firn.viewer.mesh.SampleShapes#all")
    void aTurnedShapeCoversThePixelsThatTheCameraSaysItMust(Shape shape) {
        Vector3d centre = new Vector3d(0.8, 0.3, 0);
        Picture sky = draw();
        Picture picture = draw(BodyDef.dynamic(shape).at(centre).rotated(TILT));

        for (int degrees = 0; degrees < 360; degrees += 15) {
            Vector2d along = new Vector2d(Math.cos(Math.toRadians(degrees)), Math.sin(Math.toRadians(degrees)));
            assertThat(drawnReach(picture, sky, along))
                    .as("toward %d°", degrees)
                    .isCloseTo(trueReach(shape, centre, along), within(1.5));
        }
        assertThat(at(picture, centre.x, centre.y, 0)).isNotEqualTo(at(sky, centre.x, centre.y, 0));
    }

    private static double drawnReach(Picture picture, Picture sky, Vector2dc along) {
        return IntStream.range(0, WIDTH * HEIGHT)
                .filter(i -> picture.rgb(i % WIDTH, i / WIDTH) != sky.rgb(i % WIDTH, i / WIDTH))
                .mapToDouble(i -> along.dot(new Vector2d(i % WIDTH + 0.5, Math.floorDiv(i, WIDTH) + 0.5)))
                .max()
                .orElseThrow();
    }

    /** Finds, by halving, the plane through the eye that touches the shape, and returns the line that it is seen as. */
    private double trueReach(Shape shape, Vector3dc centre, Vector2dc along) {
        double inside = -2;
        double outside = 2;
        for (int i = 0; i < 30; i++) {
            double slope = (inside + outside) / 2;
            Vector3d normal = new Vector3d(along.x(), -along.y(), slope).normalize();
            double beyond = centre.sub(view.eye(), new Vector3d()).dot(normal)
                    + SampleShapes.reach(shape, TILT.transformInverse(new Vector3d(normal)));
            inside = beyond > 0 ? slope : inside;
            outside = beyond > 0 ? outside : slope;
        }
        return along.dot(
                new Vector2d(view.pixelOf(new Vector3d(inside * along.x(), -inside * along.y(), -1).add(view.eye()))));
    }

    @Test
    void thePartsOfACompoundTurnWithIt() {
        Part rod = Part.of(Shapes.box(0.1, 0.6, 0.1)).at(1, 0, 0).rotated(0, 0, 1, 1);
        Picture compound =
                draw(BodyDef.kinematic(rod, Part.of(Shapes.sphere(0.2))).rotated(0, 0, 1, 1));
        Picture sky = draw();

        assertThat(at(compound, 0, 0, 0)).isNotEqualTo(at(sky, 0, 0, 0));
        assertThat(at(compound, 0, 1.45, 0)).isNotEqualTo(at(sky, 0, 1.45, 0));
        assertThat(at(compound, 0.45, 1, 0)).isEqualTo(at(sky, 0.45, 1, 0));
        assertThat(at(compound, 1, 0, 0)).isEqualTo(at(sky, 1, 0, 0));
    }

    @Test
    void aShadowFallsWhereTheSunCastsIt() {
        view = look(new CameraHint(0, 6, 6, 0, 0, 0));
        BodyDef floor = BodyDef.fixed(Shapes.box(9, 1, 9)).at(0, -1, 0);
        Picture bare = draw(floor);
        Picture shaded = draw(floor, BodyDef.dynamic(Shapes.sphere(0.5)).at(new Vector3d(Lighting.DAY.toSun()).mul(3)));

        assertThat(Stage.brightness(at(shaded, 0, 0, 0))).isLessThan(Stage.brightness(at(bare, 0, 0, 0)) * 3 / 4);
        assertThat(at(shaded, 1.2, 0, 0)).isEqualTo(at(bare, 1.2, 0, 0));
    }

    @Test
    void edgesAreSmoothed() {
        Picture picture =
                draw(BodyDef.fixed(Shapes.box(9, 1, 0.01)).at(0, -1.5, 0).rotated(0, 0, 0.02, 1));
        int row = (int) view.pixelOf(new Vector3d(0, -0.5, 0)).y;
        int sky = picture.rgb(0, row);
        int slab = picture.rgb(WIDTH - 1, row);

        assertThat(IntStream.range(0, WIDTH).map(x -> picture.rgb(x, row)))
                .anyMatch(rgb -> Stage.contrast(rgb, sky) > 20 && Stage.contrast(rgb, slab) > 20);
    }

    @Test
    void aSceneTenThousandKilometresOutIsTheSamePicture() {
        BodyDef crate = BodyDef.dynamic(Shapes.box(0.5, 0.5, 0.5)).rotated(TILT);
        Picture home = draw(crate.at(0.3, 0, 0));
        view = look(new CameraHint(1e7, 0, 4, 1e7, 0, 0));
        Picture far = draw(crate.at(1e7 + 0.3, 0, 0));

        assertThat(IntStream.range(0, WIDTH * HEIGHT))
                .allMatch(i -> Stage.contrast(home.rgb(i % WIDTH, i / WIDTH), far.rgb(i % WIDTH, i / WIDTH)) <= 2);
    }

    @Test
    void halfwayThroughATickABodyIsDrawnHalfwayAlong() {
        Show show = Stage.of(BodyDef.kinematic(Shapes.sphere(0.2)).velocity(60, 0, 0));
        show.step();
        Picture halfway = draw(show, 0.5);
        Picture sky = draw();

        assertThat(at(halfway, 0.5, 0, 0)).isNotEqualTo(at(sky, 0.5, 0, 0));
        assertThat(at(halfway, 1, 0, 0)).isEqualTo(at(sky, 1, 0, 0));
    }

    @Test
    void aQuarterTurnOfABallOrAWheelShows() {
        for (Shape shape : List.of(Shapes.sphere(1), Shapes.cylinder(1, 1))) {
            BodyDef body = BodyDef.dynamic(shape);

            assertThat(Stage.contrast(at(draw(body), -0.4, 0.4, 1), at(draw(body.rotated(0, 1, 0, 1)), -0.4, 0.4, 1)))
                    .isGreaterThan(40);
        }
    }

    @Test
    void aSleeperIsDimmed() {
        Show show = Stage.of(BodyDef.dynamic(Shapes.box(1, 1, 1)));
        int awake = at(draw(show, 1), 0, 0, 1);
        IntStream.range(0, 300).forEach(tick -> show.step());

        assertThat(show.world().awakeCount()).isZero();
        assertThat(Stage.brightness(at(draw(show, 1), 0, 0, 1))).isLessThan(Stage.brightness(awake) - 30);
    }

    @Test
    void aSensorIsSeenAndSeenThrough() {
        BodyDef sensor = BodyDef.fixed(Shapes.box(1, 1, 0.1)).sensor(true);
        BodyDef behind = BodyDef.kinematic(Shapes.box(1, 1, 0.1)).at(0, 0, -1);
        int both = at(draw(sensor, behind), 0, 0, 0);

        assertThat(Stage.contrast(both, at(draw(behind), 0, 0, 0))).isGreaterThan(10);
        assertThat(Stage.contrast(both, at(draw(sensor), 0, 0, 0))).isGreaterThan(10);
    }

    @Test
    void onlyTheSensorPartOfACompoundIsSeenThrough() {
        Part pane = Part.of(Shapes.box(0.4, 0.4, 0.1));
        BodyDef compound = BodyDef.fixed(pane.at(-0.5, 0, 0), pane.at(0.5, 0, 0).sensor(true));
        Picture alone = draw(compound);
        Picture backed = draw(compound, BodyDef.kinematic(Shapes.box(2, 1, 0.1)).at(0, 0, -1));

        assertThat(at(backed, -0.5, 0, 0)).isEqualTo(at(alone, -0.5, 0, 0));
        assertThat(Stage.contrast(at(backed, 0.5, 0, 0), at(alone, 0.5, 0, 0))).isGreaterThan(10);
    }

    @Test
    void theLargePyramidAndItsGroundAreOneBatch() {
        Show show = new SceneShow(Scenes.open("large-pyramid").build(), false);

        assertThat(frame(show, 1).solids().batches().values())
                .extracting(Instances::count)
                .containsExactly(5051);
    }

    @Test
    void aMatchHasWhiteIceColouredLinesAndTeamsAndIsNotChangedByBeingDrawn() {
        Match match = Match.create(MatchSettings.defaults());
        long fingerprint = match.fingerprint();
        Show show = new MatchShow(match);
        view = new OrbitCamera(new CameraHint(0, 30, 1, 0, 0, 0)).view(1280, 720);
        Picture picture = draw(show, 1);

        assertThat(Stage.contrast(at(picture, 12, 0, 10), 0xffffff)).isLessThan(30);
        assertThat(redOverBlue(at(picture, 0, 0, 8))).isGreaterThan(100);
        assertThat(redOverBlue(at(picture, Rink.END_DOT_X, 0, -Rink.DOT_Z))).isGreaterThan(100);
        assertThat(redOverBlue(at(picture, -Rink.BLUE_LINE - Rink.BLUE_LINE_WIDTH / 2, 0, 10)))
                .isLessThan(-100);
        for (Player skater : match.skaters().stream()
                .filter(skater -> skater.footing() != Footing.OFF)
                .toList()) {
            Pose pose = match.pose(skater, new Pose(skater.humanoid().skeleton()), new Transform());
            Vec3 shoulder = pose.world(HumanBone.LEFT_UPPER_ARM).position;
            int back = at(picture, shoulder.x, shoulder.y, shoulder.z);
            assertThat(skater.side().direction() * redOverBlue(back)).isGreaterThan(60);
        }
        assertThat(Stage.brightness(at(
                        picture,
                        match.puck().x(),
                        match.puck().y(),
                        match.puck().z())))
                .isLessThan(60);
        assertThat(show.status()).isEqualTo("Home 0 - 0 Away, 1st 20:00");
        assertThat(match.fingerprint()).isEqualTo(fingerprint);
    }

    @Test
    void aSkinShowsItsTextureTheRightWayUp() throws IOException {
        BufferedImage drawn = new BufferedImage(1, 8, BufferedImage.TYPE_INT_RGB);
        IntStream.range(0, 8).forEach(row -> drawn.setRGB(0, row, row < 4 ? 0xff0000 : 0x0000ff));
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(drawn, "png", png);
        SkinImage image = new SkinImage(png.toByteArray(), 0);
        double[] weights = new double[12];
        Arrays.fill(weights, 0.25);
        Skin skin = new Skin(
                        new double[] {-1, -1, 0, 1, -1, 0, 0, 1, 0},
                        new int[] {0, 1, 2},
                        new int[12],
                        weights,
                        0xffffff)
                .withImage(image, new double[] {0, 1, 1, 1, 0.5, 0});
        Frame frame = frame(Stage.of(), 1);
        SkinPainter painter = new SkinPainter();
        Pose pose = new Pose(Skeleton.builder().add("root", null, 0, 0, 0).build());
        painter.add(List.of(skin), Map.of(image, new Texture(image)), pose.resolve(), 1);
        painter.flush(frame.solids());
        renderer.draw(frame);

        assertThat(redOverBlue(at(renderer.read(), 0, 0.4, 0))).isGreaterThan(100);
        assertThat(redOverBlue(at(renderer.read(), 0, -0.5, 0))).isLessThan(-100);
        assertThatThrownBy(() -> new Texture(new SkinImage(new byte[] {1, 2, 3}, 0)))
                .hasMessageContaining("PNG or JPEG");
    }

    @ParameterizedTest
    @CsvSource({"-28, 0, 14, 90", "28, 0, 306, 90"})
    void anArrowAtTheEdgePointsToASkaterWhoIsOutOfThePicture(double x, double z, int across, int down) {
        Match match = Match.create(MatchSettings.defaults());
        match.arrange(new Situation().skater(0, x, z + 3, 0, 0));
        Show show = new MatchShow(match);
        Seats seats = new Seats(TreeMap::new);
        view = look(new CameraHint(0, 12, 22, 0, 1.5, 3));
        seats.setPlaying(0, true);
        show.attach(seats, () -> view);
        show.step();
        Picture picture = draw(show, 1);

        assertThat(Stage.contrast(picture.rgb(across + (x < 0 ? 3 : -3), down), 0x19d46a))
                .isLessThan(20);
    }

    @Test
    void thePlaygroundsCameraNeverHasTheLevelBetweenItAndThePlayer() {
        Show show = new PlaygroundShow(Scenes.open("playground").build(), false, null);
        Queries queries = new Queries(show.world());
        int blocked = 0;
        for (int tick = 0; tick < show.defaultTicks(); tick++) {
            show.step();
            Vector3d back = new Vector3d(0, 1.5, 6).rotateY(tick);
            View wanted = new View(show.focus(1).add(back, new Vector3d()), show.focus(1), WIDTH, HEIGHT);
            double clear = wanted.within(show.roomFor(wanted)).distance();
            blocked += clear < 5 ? 1 : 0;
            assertThat(queries.castRayAny(
                            wanted.target(), back.normalize(), clear, QueryFilter.SOLIDS.types(BodyType.STATIC)))
                    .isFalse();
        }
        assertThat(blocked).isPositive();
    }

    private static int redOverBlue(int rgb) {
        return (rgb >> 16) - (rgb & 255);
    }

    @Test
    void anOpenGlErrorFailsTheFrame() {
        glEnable(-1);

        assertThatThrownBy(this::draw).isInstanceOf(GlException.class).hasMessageContaining("0x0500");
    }
}
