package dev.firn.scenes.file;

import dev.firn.physics.Body;
import dev.firn.physics.World;
import dev.firn.physics.WorldSettings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** Reads the {@code actions}, and refuses now whatever would fail in the middle of a run. */
final class ActionReader {
    static final Keys<Change> KEYS = Keys.<Change>of("tick", "every", "body", "at", "remove")
            .and("enabled", (change, value) -> enabled(change, value.flag()))
            .and("position", vector(Body::setPosition))
            .and("rotation", (change, value) -> rotation(change, value.quaternion()))
            .and("velocity", vector(Body::setVelocity))
            .and("angularVelocity", vector(Body::setAngularVelocity))
            .and("impulse", ActionReader::impulse)
            .and("angularImpulse", vector(Body::applyAngularImpulse))
            .and("force", vector(Body::applyForce))
            .and("torque", vector(Body::applyTorque));

    /** What an action does so far. Each step is tried on a stand-in for the body, so that the engine can refuse it. */
    record Change(Fields fields, Body standIn, Consumer<Body> steps) {
        Change then(Consumer<Body> step) {
            step.accept(standIn);
            return new Change(fields, standIn, steps.andThen(step));
        }
    }

    private interface VectorCall {
        void call(Body body, double x, double y, double z);
    }

    private final Map<String, BodyReader.Entry> bodies;
    private final World rehearsal;
    private final Map<String, Body> standIns = new TreeMap<>();

    private ActionReader(WorldSettings settings, Map<String, BodyReader.Entry> bodies) {
        this.bodies = bodies;
        this.rehearsal = World.create(settings);
    }

    static List<Action> read(List<Value> items, WorldSettings settings, Map<String, BodyReader.Entry> bodies) {
        if (items.isEmpty()) {
            return List.of();
        }
        ActionReader reader = new ActionReader(settings, bodies);
        List<Action> actions = new ArrayList<>();
        for (Value item : items) {
            actions.add(reader.action(item.called("action " + (actions.size() + 1))));
        }
        refuseActionsAfterRemoval(actions);
        return actions;
    }

    private Action action(Value action) {
        Fields fields = KEYS.read(action);
        int tick = fields.require("tick").atLeast(0);
        int every = fields.get("every", value -> value.atLeast(1), 0);
        boolean removes = fields.get("remove", Value::flag, false);
        Value body = fields.require("body");
        if (removes) {
            fields.refuseBoth("remove", "every");
        }
        if (fields.find("at") != null && fields.find("impulse") == null) {
            throw fields.require("at")
                    .place()
                    .error(fields.require("at") + " is where an impulse acts, but there is no \"impulse\"");
        }
        Change none = new Change(fields, standIn(body), target -> {});
        Change change = KEYS.apply(fields, none);
        if (change.equals(none) && fields.find("remove") == null) {
            throw action.place().error(action + " does nothing; give it a \"velocity\", an \"impulse\" or the like");
        }
        return new Action(tick, every, body.text(), change.steps(), removes, action);
    }

    private Body standIn(Value reference) {
        String name = reference.text();
        BodyReader.Entry entry = bodies.get(name);
        if (entry == null) {
            throw reference
                    .place()
                    .error(reference.owner() + " is for " + Spelling.quote(name) + ", but no body has that name"
                            + Spelling.hint(name, bodies.keySet()));
        }
        return standIns.computeIfAbsent(name, unused -> entry.source().blame(() -> rehearsal.add(entry.def())));
    }

    private static void refuseActionsAfterRemoval(List<Action> actions) {
        Map<String, Action> removals = new TreeMap<>();
        for (Action action :
                actions.stream().sorted(Comparator.comparingInt(Action::tick)).toList()) {
            Action removal = removals.get(action.body());
            if (removal != null) {
                throw action.source()
                        .place()
                        .error(action.source() + " is for " + Spelling.quote(action.body()) + " at tick "
                                + action.tick()
                                + ", but " + removal.source() + " on line "
                                + removal.source().place().line() + " has removed it at tick " + removal.tick());
            }
            if (action.removes()) {
                removals.put(action.body(), action);
            }
        }
    }

    private static BiFunction<Change, Value, Change> vector(VectorCall method) {
        return (change, value) -> value.vector((x, y, z) -> change.then(body -> method.call(body, x, y, z)));
    }

    private static Change enabled(Change change, boolean enabled) {
        return change.then(body -> body.setEnabled(enabled));
    }

    private static Change rotation(Change change, double[] q) {
        return change.then(body -> body.setRotation(q[0], q[1], q[2], q[3]));
    }

    private static Change impulse(Change change, Value impulse) {
        Value at = change.fields().find("at");
        if (at == null) {
            return vector(Body::applyImpulse).apply(change, impulse);
        }
        double[] p = at.vector();
        return vector((body, x, y, z) -> body.applyImpulseAt(x, y, z, p[0], p[1], p[2]))
                .apply(change, impulse);
    }
}
