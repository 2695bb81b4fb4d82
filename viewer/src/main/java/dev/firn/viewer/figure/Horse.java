package dev.firn.viewer.figure;

import dev.firn.character.actor.Actor;
import dev.firn.character.state.Ledger;
import dev.firn.character.state.Real;
import dev.firn.physics.Shapes;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.viewer.draw.Colour;
import dev.firn.viewer.draw.Shading;
import dev.firn.viewer.draw.Solids;
import dev.firn.viewer.mesh.Form;
import dev.firn.viewer.mesh.Mesh;
import java.util.Map;
import java.util.TreeMap;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** The look of an actor that is a horse. In its own frame it faces +Z, and its hooves are at y = 0. */
public final class Horse {
    private static final Shading COAT = Shading.plain(Colour.of(0x7a4b2a), 0.25);
    private static final Shading HAIR = Shading.plain(Colour.of(0x24170f), 0.1);
    private static final Shading SADDLE = Shading.plain(Colour.of(0xb3202c), 0.1);

    /** The metres covered in one cycle of the legs, and the speed at which they swing the furthest. */
    private static final double STRIDE = 4;

    private static final double GALLOP = 6;

    private final Actor actor;
    private final Real travelled;
    private final Real pace;
    private final Vec3 before;
    private final Vec3 after;
    private final Map<Double, Mesh> cones = new TreeMap<>();
    private final Transform placement = new Transform();

    public Horse(Actor actor, Ledger looks) {
        this.actor = actor;
        travelled = looks.real();
        pace = looks.real();
        before = actor.position(looks.vector());
        after = actor.position(looks.vector());
    }

    /** Call it after each tick. */
    public void animate() {
        before.set(after);
        actor.position(after);
        double step = Math.hypot(after.x - before.x, after.z - before.z);
        travelled.value += step;
        pace.value =
                Scalars.approach(pace.value, Math.min(1, step / actor.tickSeconds() / GALLOP), 4 * actor.tickSeconds());
    }

    public void draw(double blend, Solids solids) {
        placement.position.setLerp(before, after, blend);
        placement.rotation.setAxisAngle(0, 1, 0, actor.yaw());
        double cycle = 2 * Math.PI * travelled.value / STRIDE;
        double nod = 0.06 * pace.value * Math.sin(cycle);
        limb(solids, COAT, 0.29, 0.3, at(0, 1.16, -0.45), at(0, 1.15, 0.4));
        limb(solids, COAT, 0.24, 0.115, at(0, 1.26, 0.52), at(0, 1.82 + nod, 0.98));
        limb(solids, COAT, 0.13, 0.07, at(0, 1.84 + nod, 1.03), at(0, 1.56 + nod, 1.37));
        limb(solids, HAIR, 0.05, 0.065, at(0, 1.96 + nod, 0.96), at(0, 1.47, 0.43));
        limb(solids, HAIR, 0.05, 0.09, at(0, 1.33, -0.7), at(0, 1.15 + 0.15 * pace.value, -0.92));
        limb(
                solids,
                HAIR,
                0.09,
                0.035,
                at(0, 1.15 + 0.15 * pace.value, -0.92),
                at(0, 0.6 + 0.55 * pace.value, -0.98 - 0.45 * pace.value));
        solids.addRod(at(0, 1.175, -0.24), at(0, 1.175, 0.2), 0.305, SADDLE);
        for (int side = -1; side <= 1; side += 2) {
            limb(solids, COAT, 0.035, 0.008, at(0.07 * side, 1.94 + nod, 1.01), at(0.09 * side, 2.09 + nod, 1.01));
            solids.add(Form.sphere(0.022), at(0.105 * side, 1.83 + nod, 1.13), HAIR);
            leg(solids, 0.16 * side, 0.44, cycle + 0.5 * side, 1);
            leg(solids, 0.16 * side, -0.5, cycle + Math.PI + 0.5 * side, -1);
        }
    }

    /** A foreleg folds back at the knee as it comes forward. A hind leg is bent at the hock. */
    private void leg(Solids solids, double x, double z, double cycle, int front) {
        double swing = 0.6 * pace.value * Math.sin(cycle) + (front > 0 ? 0 : -0.22);
        double lower =
                swing + (front > 0 ? -1.1 : 0.6) * pace.value * Math.max(0, Math.cos(cycle)) + (front > 0 ? 0 : 0.27);
        double kneeY = 1.05 - 0.54 * Math.cos(swing);
        double kneeZ = z + 0.54 * Math.sin(swing);
        Vector3d knee = at(x, kneeY, kneeZ);
        Vector3d fetlock = at(x, kneeY - 0.41 * Math.cos(lower), kneeZ + 0.41 * Math.sin(lower));
        limb(solids, COAT, front > 0 ? 0.125 : 0.165, 0.055, at(x, 1.05, z), knee);
        limb(solids, COAT, 0.05, 0.04, knee, fetlock);
        solids.addRod(fetlock, at(x, kneeY - 0.51 * Math.cos(lower), kneeZ + 0.51 * Math.sin(lower)), 0.058, HAIR);
    }

    private void limb(Solids solids, Shading look, double fromRadius, double toRadius, Vector3d from, Vector3d to) {
        Mesh cone = cones.computeIfAbsent(
                toRadius / fromRadius,
                ratio -> Form.of(Shapes.taperedCylinder(1, ratio, 1)).mesh());
        Vector3d along = to.sub(from, new Vector3d());
        solids.add(
                new Form(cone, (float) fromRadius, (float) along.length() / 2, (float) fromRadius),
                from.lerp(to, 0.5, new Vector3d()),
                new Quaternionf().rotationTo(new Vector3f(0, 1, 0), new Vector3f().set(along)),
                look);
        solids.add(Form.sphere(fromRadius), from, look);
        solids.add(Form.sphere(toRadius), to, look);
    }

    private Vector3d at(double x, double y, double z) {
        return Motion.joml(new Vec3(x, y, z).transform(placement));
    }
}
