package dev.firn.formats.file;

import dev.firn.physics.Body;
import dev.firn.physics.Joint;
import dev.firn.physics.JointAxis;
import dev.firn.physics.Vehicle;
import dev.firn.physics.World;
import dev.firn.physics.math.Vec3;
import dev.firn.scenes.Scene;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the {@code actions}, and refuses any that would fail during a run. */
final class ActionReader {
    static final Keys<Change<Body>> KEYS = Keys.<Change<Body>>of(
                    "tick", "every", "body", "joint", "explode", "gravity", "at", "part", "remove")
            .and("enabled", (change, value) -> enabled(change, value.flag()))
            .and("addPart", PartActions::add)
            .and("setPart", PartActions::set)
            .and("cells", PartActions::cells)
            .and("splitLoosePieces", PartActions::split)
            .and("removePart", PartActions::remove)
            .and("sensor", (change, value) -> sensor(change, value.flag()))
            .and("centerOfMass", Change.vector(Body::setCenterOfMass))
            .and("inertia", Change.vector(Body::setInertia))
            .and("position", Change.vector(Body::setPosition))
            .and("rotation", Change.rotation(Body::setRotation))
            .and("velocity", Change.vector(Body::setVelocity))
            .and("angularVelocity", Change.vector(Body::setAngularVelocity))
            .and("surfaceVelocity", Change.vector(Body::setSurfaceVelocity))
            .and("impulse", ActionReader::impulse)
            .and("angularImpulse", Change.vector(Body::applyAngularImpulse))
            .and("force", Change.vector(Body::applyForce))
            .and("torque", Change.vector(Body::applyTorque))
            .and("throttle", VehicleReader.control(Vehicle::setThrottle))
            .and("brake", VehicleReader.control(Vehicle::setBrake))
            .and("handbrake", VehicleReader.control(Vehicle::setHandbrake))
            .and("clutch", VehicleReader.control(Vehicle::setClutch))
            .and("steering", VehicleReader.control(Vehicle::setSteering))
            .and("gear", VehicleReader::gear)
            .and("sleep", (change, value) -> value.flag() ? change.then(Body::sleep) : change.then(Body::wake));

    static final Keys<Change<Joint>> JOINT_KEYS = Keys.<Change<Joint>>of("tick", "every", "joint", "axis", "remove")
            .and("limits", ActionReader::limits)
            .and("target", motor(Joint::setTarget, Joint::setTarget))
            .and("speed", motor(Joint::setSpeed, Joint::setSpeed))
            .and("maxForce", motor(Joint::setMaxForce, Joint::setMaxForce))
            .and("targetRotation", Change.rotation(Joint::setTargetRotation))
            .and("targetSpin", Change.vector(Joint::setTargetSpin))
            .and("dragTo", Change.vector(Joint::dragTo));

    static final Keys<World> BLAST_KEYS = Keys.of("position", "radius", "impulsePerArea", "mask");

    private static final Keys<World> EXPLODE_KEYS = Keys.of("tick", "every", "explode");
    private static final Keys<World> GRAVITY_KEYS = Keys.of("tick", "every", "gravity");

    private interface AxisCall {
        void call(Joint joint, JointAxis axis, double value);
    }

    private ActionReader() {}

    /** They are tried in the order in which they first happen, since one may need the part that another adds. */
    static List<TimedAction> read(List<Value> items, DryRun dryRun, Assets assets) {
        TimedAction[] actions = new TimedAction[items.size()];
        List<Value> called = IntStream.range(0, actions.length)
                .mapToObj(i -> items.get(i).called("action " + (i + 1)))
                .collect(Collectors.toList());
        IntStream.range(0, actions.length)
                .boxed()
                .sorted(Comparator.comparingInt(i -> firstTick(called.get(i))))
                .forEachOrdered(i -> actions[i] = read(called.get(i), dryRun, assets));
        refuseActionsAfterRemoval(List.of(actions));
        return List.of(actions);
    }

    private static int firstTick(Value action) {
        Value tick = JsonMembers.peek(action, "tick");
        return tick == null ? 0 : tick.atLeast(0);
    }

    private static TimedAction read(Value action, DryRun dryRun, Assets assets) {
        if (JsonMembers.peek(action, "joint") != null) {
            return onJoint(JOINT_KEYS.read(action), dryRun, assets);
        }
        if (JsonMembers.peek(action, "explode") != null) {
            return explosion(EXPLODE_KEYS.read(action), dryRun);
        }
        if (JsonMembers.peek(action, "gravity") != null) {
            return gravity(GRAVITY_KEYS.read(action), dryRun);
        }
        return onBody(KEYS.read(action), dryRun, assets);
    }

    private static TimedAction gravity(JsonMembers fields, DryRun dryRun) {
        Vec3 gravity = fields.require("gravity").vector(Vec3::new);
        fields.require("gravity").blameFor(() -> dryRun.world().setGravity(gravity));
        return action(fields, null, scene -> () -> scene.world().setGravity(gravity));
    }

    private static TimedAction onBody(JsonMembers fields, DryRun dryRun, Assets assets) {
        Value body = fields.require("body");
        Value at = fields.find("at");
        if (at != null && fields.find("impulse") == null) {
            throw at.place().error(at + " is where an impulse acts, but there is no \"impulse\"");
        }
        Change<Body> change = KEYS.apply(fields, new Change<>(fields, dryRun.body(body), assets, List.of()));
        TimedAction action = action(
                fields,
                body,
                scene -> change.on(
                        scene.body(body.text()), Body::isValid, removes(fields) ? scene.world()::remove : null));
        refuseIdle(change, "a \"velocity\", an \"impulse\"");
        return action;
    }

    private static TimedAction onJoint(JsonMembers fields, DryRun dryRun, Assets assets) {
        Value joint = fields.require("joint");
        Change<Joint> change = JOINT_KEYS.apply(fields, new Change<>(fields, dryRun.joint(joint), assets, List.of()));
        TimedAction action = action(
                fields,
                joint,
                scene -> change.on(
                        scene.joint(joint.text()), Joint::isValid, removes(fields) ? scene.world()::remove : null));
        refuseIdle(change, "a \"speed\", a \"target\"");
        return action;
    }

    private static TimedAction explosion(JsonMembers fields, DryRun dryRun) {
        JsonMembers blast = BLAST_KEYS.read(fields.require("explode"));
        double[] at = blast.require("position").vector();
        double radius = blast.require("radius").number();
        double impulse = blast.require("impulsePerArea").number();
        int mask = blast.get("mask", Value::bits, -1);
        Function<World, Runnable> explode = world -> () -> world.explode(at[0], at[1], at[2], radius, impulse, mask);
        blast.object().blameFor(explode.apply(dryRun.world()));
        return action(fields, null, explode.compose(Scene::world));
    }

    private static TimedAction action(JsonMembers fields, @Nullable Value subject, Function<Scene, Runnable> change) {
        int tick = fields.require("tick").atLeast(0);
        int every = fields.get("every", value -> value.atLeast(1), 0);
        if (removes(fields)) {
            fields.refuseBoth("remove", "every");
        }
        return new TimedAction(tick, every, subject, change, removes(fields), fields.object());
    }

    private static boolean removes(JsonMembers fields) {
        return fields.get("remove", Value::flag, false);
    }

    private static void refuseIdle(Change<?> change, String examples) {
        if (change.steps().isEmpty() && change.fields().find("remove") == null) {
            Value action = change.fields().object();
            throw action.place().error(action + " does nothing; give it " + examples + " or the like");
        }
    }

    private static void refuseActionsAfterRemoval(List<TimedAction> actions) {
        Map<String, TimedAction> removals = new TreeMap<>();
        for (TimedAction action : actions.stream()
                .sorted(Comparator.comparingInt(TimedAction::tick))
                .collect(Collectors.toList())) {
            Value subject = action.subject();
            if (subject == null) {
                continue;
            }
            // A body and a joint may share a name.
            String key = subject.label() + subject.text();
            TimedAction removal = removals.get(key);
            if (removal != null) {
                throw action.source()
                        .place()
                        .error(action.source() + " is for " + Spelling.quote(subject.text()) + " at tick "
                                + action.tick()
                                + ", but " + removal.source() + " on line "
                                + removal.source().place().line() + " has removed it at tick " + removal.tick());
            }
            if (action.removes()) {
                removals.put(key, action);
            }
        }
    }

    private static Change<Body> enabled(Change<Body> change, boolean enabled) {
        return change.then(body -> body.setEnabled(enabled));
    }

    private static Change<Body> sensor(Change<Body> change, boolean sensor) {
        return change.then(body -> body.setSensor(sensor));
    }

    private static Change<Body> impulse(Change<Body> change, Value impulse) {
        Value at = change.fields().find("at");
        if (at == null) {
            return Change.<Body>vector(Body::applyImpulse).apply(change, impulse);
        }
        double[] p = at.vector();
        return Change.<Body>vector((body, x, y, z) -> body.applyImpulseAt(x, y, z, p[0], p[1], p[2]))
                .apply(change, impulse);
    }

    private static Change<Joint> limits(Change<Joint> change, Value limits) {
        JointAxis axis = axis(change);
        return limits.range((low, high) -> change.then(
                axis == null
                        ? joint -> joint.setLimits(low, high)
                        : joint -> joint.setLimits(axis, JointLimits.open(axis, low), JointLimits.open(axis, high))));
    }

    private static BiFunction<Change<Joint>, Value, Change<Joint>> motor(
            ObjDoubleConsumer<Joint> onMain, AxisCall onAxis) {
        return (change, value) -> {
            JointAxis axis = axis(change);
            double number = value.number();
            return change.then(
                    axis == null ? joint -> onMain.accept(joint, number) : joint -> onAxis.call(joint, axis, number));
        };
    }

    private static @Nullable JointAxis axis(Change<Joint> change) {
        Value axis = change.fields().find("axis");
        return axis == null ? null : axis.choice(JointAxis.values());
    }
}
