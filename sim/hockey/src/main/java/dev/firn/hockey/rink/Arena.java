package dev.firn.hockey.rink;

import dev.firn.hockey.model.Piece;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.tuning.Finishes;
import dev.firn.hockey.tuning.Tuning;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Combine;
import dev.firn.physics.Part;
import dev.firn.physics.Shapes;
import dev.firn.physics.World;
import dev.firn.physics.WorldSettings;
import dev.firn.physics.executor.TickExecutor;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Trig;
import dev.firn.physics.math.Vec3;
import java.util.ArrayList;
import java.util.List;

/** Makes the world of a match: ice, boards, glass and two nets. */
public final class Arena {
    /** Flat panels that follow a corner to within 11 mm. */
    private static final int PANELS_PER_CORNER = 16;

    private static final double BOARD_THICKNESS = 0.3;
    private static final double GLASS_THICKNESS = 0.1;

    /** Each panel runs on this far behind its neighbours and below the ice, so that no seam is open. */
    private static final double OVERLAP = 0.1;

    private static final double ICE_THICKNESS = 1;
    private static final double ICE_BORDER = 0.5;

    private Arena() {}

    /** A new world with an empty rink in it. */
    public static World create(TickExecutor executor) {
        // Every player is steered in every tick, so nothing would stay asleep. Finer steps cannot free a puck that a
        // pad has trapped, and would stall the frame.
        World world = World.create(WorldSettings.defaults()
                .withGravity(0, -Tuning.GRAVITY, 0)
                .withTickRate(Tuning.FRAME_RATE)
                .withAllowSleep(false)
                .withMaxSteps(1)
                .withExecutor(executor));
        world.add(ice());
        addWalls(world);
        world.add(Net.attackedBy(Side.HOME));
        world.add(Net.attackedBy(Side.AWAY));
        return world;
    }

    /** Moves a point, if need be, to the nearest that is this far inside the boards. */
    public static Vec3 keepInside(Vec3 point, double margin) {
        double straightX = Rink.HALF_LENGTH - Rink.CORNER_RADIUS;
        double straightZ = Rink.HALF_WIDTH - Rink.CORNER_RADIUS;
        double coreX = Scalars.clamp(point.x, -straightX, straightX);
        double coreZ = Scalars.clamp(point.z, -straightZ, straightZ);
        double height = point.y;
        point.set(point.x - coreX, 0, point.z - coreZ).limit(Rink.CORNER_RADIUS - margin);
        return point.set(point.x + coreX, height, point.z + coreZ);
    }

    /** Writes the level unit vector from a point toward the nearest boards, and returns {@code out}. */
    public static Vec3 outward(Vec3 point, Vec3 out) {
        double pastX = Math.abs(point.x) - (Rink.HALF_LENGTH - Rink.CORNER_RADIUS);
        double pastZ = Math.abs(point.z) - (Rink.HALF_WIDTH - Rink.CORNER_RADIUS);
        boolean inCorner = pastX > 0 && pastZ > 0;
        out.set(
                        Scalars.withSignOf(inCorner ? pastX : pastX > pastZ ? 1 : 0, point.x),
                        0,
                        Scalars.withSignOf(inCorner ? pastZ : pastX > pastZ ? 0 : 1, point.z))
                .normalize();
        return out;
    }

    /** Whether a point is over either net, grown by a margin, which may be negative. */
    public static boolean isOverNet(Vec3 point, double margin) {
        double depth = Math.abs(point.x) - Rink.GOAL_LINE;
        return depth > -margin && depth < Rink.GOAL_DEPTH + margin && Math.abs(point.z) < Rink.GOAL_HALF_WIDTH + margin;
    }

    private static BodyDef ice() {
        return BodyDef.fixed(Shapes.box(Rink.HALF_LENGTH + ICE_BORDER, ICE_THICKNESS / 2, Rink.HALF_WIDTH + ICE_BORDER))
                .at(0, -ICE_THICKNESS / 2, 0)
                .friction(Finishes.ICE_FRICTION)
                .restitution(Finishes.ICE_BOUNCE)
                .restitutionCombine(Combine.MULTIPLY)
                .layer(Layers.ICE)
                .mask(Layers.PUCK | Layers.RAGDOLLS)
                .userObject(Piece.ICE);
    }

    private static void addWalls(World world) {
        List<Part> boards = new ArrayList<>();
        List<Part> glass = new ArrayList<>();
        for (int index = 0; index < 4 * PANELS_PER_CORNER; index++) {
            Panel panel = Panel.at(index);
            boards.add(panel.slab(-OVERLAP, Rink.BOARD_HEIGHT, BOARD_THICKNESS));
            glass.add(panel.slab(Rink.BOARD_HEIGHT, Rink.BOARD_HEIGHT + panel.glass(), GLASS_THICKNESS));
        }
        world.add(wall(boards, Piece.BOARDS).mask(Layers.PUCK | Layers.PLAYERS | Layers.RAGDOLLS));
        world.add(wall(glass, Piece.GLASS).mask(Layers.PUCK | Layers.RAGDOLLS));
    }

    private static BodyDef wall(List<Part> parts, Piece piece) {
        return BodyDef.fixed(parts)
                .friction(Finishes.WALL_FRICTION)
                .restitution(Finishes.WALL_BOUNCE)
                .restitutionCombine(Combine.MULTIPLY)
                .layer(Layers.WALLS)
                .userObject(piece);
    }

    /** A tangent to the rink's outline at (x, z), whose outward normal is {@code angle} from +x toward +z. */
    private record Panel(double x, double z, double angle, double halfLength, double glass) {
        static Panel at(int index) {
            double step = Math.PI / 2 / PANELS_PER_CORNER;
            double angle = index * step;
            boolean end = index % (2 * PANELS_PER_CORNER) == 0;
            boolean side = index % (2 * PANELS_PER_CORNER) == PANELS_PER_CORNER;
            double straightX = Rink.HALF_LENGTH - Rink.CORNER_RADIUS;
            double straightZ = Rink.HALF_WIDTH - Rink.CORNER_RADIUS;
            double cosine = Trig.cos(angle);
            double sine = Trig.sin(angle);
            double straight = side ? straightX : end ? straightZ : 0;
            return new Panel(
                    (side ? 0 : Math.signum(cosine) * straightX) + Rink.CORNER_RADIUS * cosine,
                    (end ? 0 : Math.signum(sine) * straightZ) + Rink.CORNER_RADIUS * sine,
                    angle,
                    straight + Rink.CORNER_RADIUS * (Trig.sin(step / 2) / Trig.cos(step / 2)) + OVERLAP,
                    side ? Rink.SIDE_GLASS : Rink.END_GLASS);
        }

        Part slab(double bottom, double top, double thickness) {
            return Part.of(Shapes.box(thickness / 2, (top - bottom) / 2, halfLength))
                    .at(x + Trig.cos(angle) * thickness / 2, (top + bottom) / 2, z + Trig.sin(angle) * thickness / 2)
                    .rotated(0, -Trig.sin(angle / 2), 0, Trig.cos(angle / 2));
        }
    }
}
