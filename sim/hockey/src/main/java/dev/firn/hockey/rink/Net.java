package dev.firn.hockey.rink;

import dev.firn.hockey.model.Piece;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.tuning.Finishes;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Part;
import dev.firn.physics.Shapes;

/** A goal: posts and a crossbar that ring, and netting that deadens. In its own frame the mouth is at x = 0, facing −x. */
public final class Net {
    private static final double ROOF_DEPTH = 0.5;
    private static final double THICKNESS = 0.04;

    /** From the middle of the mouth to the axis of a post, and from the ice to that of the crossbar. */
    public static final double POST_Z = Rink.GOAL_HALF_WIDTH + Rink.POST_RADIUS;

    public static final double BAR_Y = Rink.GOAL_HEIGHT + Rink.POST_RADIUS;

    private Net() {}

    /** Whether a part of a net is a post or the crossbar. */
    public static boolean isFrame(int part) {
        return part < 3;
    }

    static BodyDef attackedBy(Side side) {
        double inner = POST_Z - THICKNESS / 2;
        double outer = POST_Z + THICKNESS / 2;
        double top = BAR_Y + THICKNESS / 2;
        double under = top - THICKNESS;
        double foot = Rink.GOAL_DEPTH;
        double[] flank = {0, 0, foot, 0, ROOF_DEPTH, top, 0, top};
        double[] back = {foot - THICKNESS, 0, foot, 0, ROOF_DEPTH, top, ROOF_DEPTH - THICKNESS, top};
        double[] roof = {0, under, ROOF_DEPTH, under, ROOF_DEPTH, top, 0, top};
        return BodyDef.fixed(
                        pipe(BAR_Y / 2).at(0, BAR_Y / 2, POST_Z),
                        pipe(BAR_Y / 2).at(0, BAR_Y / 2, -POST_Z),
                        pipe(POST_Z).at(0, BAR_Y, 0).rotated(1, 0, 0, 1),
                        netting(flank, inner, outer),
                        netting(flank, -outer, -inner),
                        netting(back, -outer, outer),
                        netting(roof, -outer, outer),
                        // To people the whole net is solid, so nobody falls into it.
                        netting(flank, -outer, outer)
                                .mask(Layers.PLAYERS | Layers.RAGDOLLS)
                                .friction(0)
                                .userObject(null))
                .at(side.direction() * Rink.GOAL_LINE, 0, 0)
                .rotated(0, side == Side.HOME ? 0 : 1, 0, side == Side.HOME ? 1 : 0)
                .layer(Layers.WALLS)
                .mask(Layers.PUCK)
                .userObject(Piece.NET);
    }

    private static Part pipe(double halfLength) {
        return Part.of(Shapes.capsule(Rink.POST_RADIUS, halfLength))
                .friction(Finishes.FRAME_FRICTION)
                .restitution(Finishes.FRAME_BOUNCE)
                .userObject(Piece.FRAME);
    }

    /** An outline of x, y pairs, drawn out along z. */
    private static Part netting(double[] outline, double fromZ, double toZ) {
        double[] points = new double[3 * outline.length];
        for (int point = 0; point < outline.length; point++) {
            int corner = point / 2;
            points[3 * point] = outline[2 * corner];
            points[3 * point + 1] = outline[2 * corner + 1];
            points[3 * point + 2] = point % 2 == 0 ? fromZ : toZ;
        }
        return Part.of(Shapes.hull(points))
                .friction(Finishes.NETTING_FRICTION)
                .restitution(0)
                .userObject(Piece.NETTING);
    }
}
