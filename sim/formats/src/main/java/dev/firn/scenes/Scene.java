package dev.firn.scenes;

import dev.firn.character.state.Checkpoint;
import dev.firn.character.state.Ledger;
import dev.firn.physics.Body;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Joint;
import dev.firn.physics.JointDef;
import dev.firn.physics.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * A running scene. All of its state is in its world and its ledger, so a {@link #snapshot} rewinds the scripts too.
 */
public final class Scene {
    private final SceneDef def;
    private final World world;
    private final Map<String, Body> namedBodies = new LinkedHashMap<>();
    private final Map<String, Joint> namedJoints = new LinkedHashMap<>();
    private final Map<String, Supplier<Answer>> queries = new LinkedHashMap<>();
    private final List<LongConsumer> scripts = new ArrayList<>();
    private final List<Runnable> followers = new ArrayList<>();
    private final List<Object> cast = new ArrayList<>();
    private final Ledger ledger = new Ledger();

    Scene(SceneDef def, World world) {
        this.def = def;
        this.world = world;
    }

    /** The name of its {@link SceneDef}. */
    public String name() {
        return def.name();
    }

    /** Its world. Step it through {@link #step}, or the scripts do not run. */
    public World world() {
        return world;
    }

    /** Where scripts keep what the world cannot hold. */
    public Ledger ledger() {
        return ledger;
    }

    /** The fingerprint of the world and the ledger together. */
    public long fingerprint() {
        return ledger.mixInto(world.fingerprint());
    }

    /** Saves the world and the ledger, and returns an action that restores them each time it is run. */
    public Runnable snapshot() {
        return new Checkpoint(world, ledger)::restore;
    }

    /** Registers an object, such as a character, for the code that draws or drives the scene. Returns the object. */
    public <T> T introduce(T member) {
        cast.add(member);
        return member;
    }

    /** The objects of this type that were {@linkplain #introduce introduced}. */
    public <T> List<T> cast(Class<T> type) {
        return cast.stream()
                .filter(type::isInstance)
                .map(type::cast)
                .collect(Collectors.collectingAndThen(Collectors.toList(), Collections::unmodifiableList));
    }

    /** How long a run lasts unless told otherwise. */
    public int defaultTicks() {
        return def.defaultTicks();
    }

    /** The scene's own view or, if it has none, one that frames the moving bodies as they are now. */
    public CameraHint camera() {
        CameraHint own = def.camera();
        return own != null ? own : CameraHint.framing(world.bodies());
    }

    /** Adds a body to the world under a name that no other body of this scene has. */
    public Body add(String name, BodyDef body) {
        return register(namedBodies, name, () -> world.add(body));
    }

    /** Gives a body that is already in the world a name that no other body of this scene has. */
    public void name(String name, Body body) {
        register(namedBodies, name, () -> body);
    }

    /** Adds a joint to the world under a name that no other joint of this scene has. */
    public Joint add(String name, JointDef joint) {
        return register(namedJoints, name, () -> world.add(joint));
    }

    /**
     * Adds a script, which is called before each tick with the number of ticks run so far. It must depend on that
     * number, the world and the ledger alone, or a restore cannot rewind it.
     */
    public void addScript(LongConsumer script) {
        scripts.add(script);
    }

    /** Like {@link #addScript}, but called after each tick. */
    public void addFollower(Runnable follower) {
        followers.add(follower);
    }

    /** Adds a query, which must not change the world, under a name that no other query of this scene has. */
    public void addQuery(String name, Supplier<Answer> query) {
        register(queries, name, () -> query);
    }

    /** What each query finds in the world as it is now, by name, in the order they were added. */
    public Map<String, Answer> askQueries() {
        Map<String, Answer> answers = new LinkedHashMap<>();
        queries.forEach((name, query) -> answers.put(name, query.get()));
        return answers;
    }

    /** The named bodies in the order they were added. One that has been removed stays, and is no longer valid. */
    public Map<String, Body> namedBodies() {
        return Collections.unmodifiableMap(namedBodies);
    }

    /** The body of that name, which must exist. */
    public Body body(String name) {
        return find(namedBodies, "body", name);
    }

    /** The named joints in the order they were added. One that has broken or been removed stays, and is no longer valid. */
    public Map<String, Joint> namedJoints() {
        return Collections.unmodifiableMap(namedJoints);
    }

    /** The joint of that name, which must exist. */
    public Joint joint(String name) {
        return find(namedJoints, "joint", name);
    }

    /** Runs the scripts, one tick of the world, and then the scripts that follow a tick. */
    public void step() {
        for (int i = 0; i < scripts.size(); i++) {
            scripts.get(i).accept(world.tick());
        }
        world.step();
        for (int i = 0; i < followers.size(); i++) {
            followers.get(i).run();
        }
    }

    private static <T> T register(Map<String, T> named, String name, Supplier<T> add) {
        if (named.containsKey(name)) {
            throw new IllegalArgumentException("name must be unique, but \"" + name + "\" is taken");
        }
        T added = add.get();
        named.put(name, added);
        return added;
    }

    private <T> T find(Map<String, T> named, String kind, String name) {
        T found = named.get(name);
        if (found == null) {
            throw new IllegalArgumentException(name() + " has no " + kind + " named \"" + name + "\"");
        }
        return found;
    }
}
