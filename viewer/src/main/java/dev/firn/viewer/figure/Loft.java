package dev.firn.viewer.figure;

import dev.firn.character.rig.BodySide;
import dev.firn.character.rig.HumanBone;
import dev.firn.character.rig.Humanoid;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;
import dev.firn.scenes.Skin;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Joins rings into a closed tube that bends with a humanoid. Rings are level, go from the top down, and are placed on bones at rest. */
public final class Loft {
    private static final int SECTORS = 14;

    private final Humanoid humanoid;
    private final int rgb;
    private final double squareness;
    private final DoubleStream.Builder vertices = DoubleStream.builder();
    private final IntStream.Builder bones = IntStream.builder();
    private final DoubleStream.Builder weights = DoubleStream.builder();
    private int rings;

    /** With a squareness of 0 a ring is an ellipse, and toward 1 it is a box. */
    public Loft(Humanoid humanoid, int rgb, double squareness) {
        this.humanoid = humanoid;
        this.rgb = rgb;
        this.squareness = squareness;
    }

    /** A ring, by its offset above and ahead of a bone's joint and its half widths, in metres for a body of 1.8 m. */
    public Loft ring(HumanBone bone, double up, double ahead, double halfWidth, double halfDepth) {
        double scale = humanoid.height() / 1.8;
        Vec3 joint = humanoid.joint(bone);
        // A ring at a joint is weighted to both the bone and its parent, which rounds the bend.
        double shared =
                bone == HumanBone.PELVIS ? 0 : 0.5 * Scalars.ramp(Math.abs(up), 0.07, 0) * (bends(bone) ? 1 : 0);
        for (int sector = 0; sector < SECTORS; sector++) {
            double angle = 2 * Math.PI * sector / SECTORS;
            vertices.add(joint.x + scale * halfWidth * swell(Math.sin(angle)))
                    .add(joint.y + scale * up)
                    .add(joint.z + scale * (ahead + halfDepth * swell(Math.cos(angle))));
            bones.add(bone.index()).add(bone.parent().index()).add(0).add(0);
            weights.add(1 - shared).add(shared).add(0).add(0);
        }
        rings++;
        return this;
    }

    public Loft ring(HumanBone bone, double up, double radius) {
        return ring(bone, up, 0, radius, radius);
    }

    /** A whole rounded lump. */
    public Loft lump(HumanBone bone, double up, double ahead, double halfWidth, double halfHeight, double halfDepth) {
        for (int ring = 0; ring <= 6; ring++) {
            double width = swell(Math.sin(Math.PI * (0.02 + 0.96 * ring / 6)));
            ring(
                    bone,
                    up + halfHeight * swell(Math.cos(Math.PI * ring / 6)),
                    ahead,
                    halfWidth * width,
                    halfDepth * width);
        }
        return this;
    }

    public Skin build() {
        IntStream.Builder indices = IntStream.builder();
        for (int at = 0; at < (rings - 1) * SECTORS; at++) {
            int next = at - at % SECTORS + (at + 1) % SECTORS;
            indices.add(at)
                    .add(at + SECTORS)
                    .add(next)
                    .add(next)
                    .add(at + SECTORS)
                    .add(next + SECTORS);
        }
        int last = (rings - 1) * SECTORS;
        for (int sector = 2; sector < SECTORS; sector++) {
            indices.add(0)
                    .add(sector - 1)
                    .add(sector)
                    .add(last)
                    .add(last + sector)
                    .add(last + sector - 1);
        }
        return new Skin(
                vertices.build().toArray(),
                indices.build().toArray(),
                bones.build().toArray(),
                weights.build().toArray(),
                rgb);
    }

    private double swell(double value) {
        return Math.copySign(Math.pow(Math.abs(value), 1 - 0.75 * squareness), value);
    }

    private static boolean bends(HumanBone bone) {
        return bone != HumanBone.HEAD
                && BodySide.BOTH.stream().noneMatch(side -> bone == side.foot() || bone == side.hand());
    }
}
