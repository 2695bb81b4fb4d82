package dev.firn.viewer.show;

import dev.firn.character.actor.Actor;
import dev.firn.character.actor.Channel;
import dev.firn.character.actor.Controller;
import dev.firn.character.actor.Controls;
import dev.firn.character.animation.Animator;
import dev.firn.character.animation.ClipDirector;
import dev.firn.character.controller.Climb;
import dev.firn.character.controller.Glide;
import dev.firn.character.controller.Slide;
import dev.firn.character.controller.Swim;
import dev.firn.character.rig.Pose;
import dev.firn.character.state.Ledger;
import dev.firn.net.Simulation;
import dev.firn.physics.Body;
import dev.firn.physics.BodyType;
import dev.firn.physics.Hit;
import dev.firn.physics.Part;
import dev.firn.physics.Queries;
import dev.firn.physics.QueryFilter;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.recording.SceneSimulation;
import dev.firn.scenes.Scene;
import dev.firn.scenes.play.Playground;
import dev.firn.viewer.camera.View;
import dev.firn.viewer.draw.Colour;
import dev.firn.viewer.draw.Frame;
import dev.firn.viewer.draw.Shading;
import dev.firn.viewer.draw.Solids;
import dev.firn.viewer.figure.Avatar;
import dev.firn.viewer.figure.Horse;
import dev.firn.viewer.figure.Motion;
import dev.firn.viewer.figure.SkinPainter;
import dev.firn.viewer.input.PadState;
import dev.firn.viewer.input.Seats;
import dev.firn.viewer.mesh.Form;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/** The playground, with a person at its controls. People are capsules coloured by their controller, or animated bodies. */
public final class PlaygroundShow extends SceneShow {
    /** The camera goes this share of the way to a wall that is behind it. */
    private static final double CLEAR_SHARE = 0.9;

    private static final QueryFilter SCENERY = QueryFilter.SOLIDS.types(BodyType.STATIC);
    private static final double NEAREST_EYE = 0.01;

    private final Playground playground;
    private final Queries queries;
    private final Horse horse;

    /** Animation is only for show, so its state stays out of the scene's fingerprint. */
    private final Ledger looks = new Ledger();

    private final List<Wearer> wearers;
    private final SkinPainter skins = new SkinPainter();
    private final AnimatedScene animated = new AnimatedScene();
    private boolean dressed;
    private @Nullable Seats seats;
    private @Nullable Supplier<View> view;

    private record Wearer(Actor actor, Avatar avatar, ClipDirector director, Animator animator, Motion motion) {
        void animate() {
            animator.play(actor.isFrozen() ? "ride" : director.update());
            animator.advance(actor.tickSeconds());
            pose();
        }

        void pose() {
            Pose pose = animator.sample(motion.next());
            actor.position(pose.placement().position);
            pose.placement().rotation.setAxisAngle(0, 1, 0, actor.yaw());
            pose.resolve();
        }
    }

    /** Saves and restores the animation with the scene. */
    private final class AnimatedScene extends SceneSimulation {
        private final Map<Integer, long[]> savedLooks = new TreeMap<>();

        AnimatedScene() {
            super(scene);
        }

        @Override
        public void save(int slot) {
            super.save(slot);
            savedLooks.put(slot, looks.save(new long[0]));
        }

        @Override
        public void restore(int slot) {
            super.restore(slot);
            looks.restore(Objects.requireNonNull(savedLooks.get(slot)));
            wearers.forEach(Wearer::pose);
        }
    }

    /** With an avatar, the player starts out wearing that. */
    public PlaygroundShow(Scene scene, boolean labelled, @Nullable Avatar avatar) {
        super(scene, labelled);
        playground = scene.cast(Playground.class).get(0);
        queries = new Queries(scene.world());
        horse = new Horse(playground.horse(), looks);
        dressed = avatar != null;
        wearers = List.of(
                wearer(playground.player(), avatar == null ? Avatar.builtIn(0x2f9e63) : avatar),
                wearer(playground.wanderer(), Avatar.builtIn(0xd9822b)));
    }

    @Override
    public boolean attach(Seats people, Supplier<View> seen) {
        seats = people;
        view = seen;
        return true;
    }

    @Override
    public void step() {
        if (seats != null && view != null && seats.isPlaying(0)) {
            PadState pad = seats.state(0);
            Vector3d move = pad.move(view.get());
            boolean jump = pad.leftTrigger() > 0.5 || pad.holds(PadState.Button.A);
            playground
                    .takeControls()
                    .move(move.x, move.z)
                    .hold(Controls.Button.JUMP, jump)
                    .hold(Controls.Button.GLIDE, jump)
                    .hold(Controls.Button.SPRINT, pad.rightTrigger() > 0.5)
                    .hold(Controls.Button.CLIMB, pad.holds(PadState.Button.X))
                    .hold(Controls.Button.CROUCH, pad.holds(PadState.Button.B));
        } else {
            playground.handBack();
        }
        if (seats != null) {
            seats.endTick();
        }
        super.step();
        wearers.forEach(Wearer::animate);
        horse.animate();
    }

    @Override
    public Simulation<?> simulation() {
        return animated;
    }

    @Override
    public Vector3dc focus(double blend) {
        Vec3 lag = new Vec3()
                .set(wearers.get(0).motion().at(blend).placement().position)
                .sub(playground.player().position(new Vec3()));
        return Motion.joml(playground.cameraTarget(new Vec3()).add(lag));
    }

    @Override
    public double roomFor(View seen) {
        Hit hit = new Hit();
        Vector3d back = seen.eye().sub(seen.target(), new Vector3d()).normalize();
        return queries.castRay(seen.target(), back, seen.distance() / CLEAR_SHARE, SCENERY, hit) && !hit.startedInside()
                ? Math.max(NEAREST_EYE, CLEAR_SHARE * hit.distance())
                : Double.POSITIVE_INFINITY;
    }

    @Override
    public boolean key(int key) {
        if (key == GLFW.GLFW_KEY_E) {
            playground.toggleMount();
        }
        dressed ^= key == GLFW.GLFW_KEY_V;
        return key == GLFW.GLFW_KEY_E || key == GLFW.GLFW_KEY_V;
    }

    @Override
    public List<String> help() {
        return List.of(
                "{W}{A}{S}{D}, left stick\tmove",
                "Shift, RT\tsprint",
                "Space, A\tjump; hold to glide",
                "{K}, X\thold to climb",
                "{L}, B\thold to crouch",
                "{E}\tmount or dismount",
                "{V}\tcapsules or bodies");
    }

    @Override
    @Nullable
    Shading material(Body body, int index, Part part) {
        return body.userObject() instanceof Actor ? null : super.material(body, index, part);
    }

    @Override
    public void draw(Frame frame, double blend) {
        super.draw(frame, blend);
        for (Wearer wearer : wearers) {
            Pose pose = wearer.motion().at(blend);
            if (dressed) {
                skins.add(
                        wearer.avatar().skins(),
                        wearer.avatar().textures(),
                        pose,
                        wearer.avatar().scale());
            } else {
                drawCapsule(wearer.actor(), pose.placement(), frame.solids());
            }
        }
        skins.flush(frame.solids());
        horse.draw(blend, frame.solids());
        String state = playground.isRiding() ? "riding" : playground.player().stateName();
        frame.display()
                .panel(
                        List.of(state + ", stamina " + Math.round(100 * playground.stamina()) + "%"),
                        12,
                        frame.display().height() - 70,
                        Colour.WHITE);
    }

    private Wearer wearer(Actor actor, Avatar avatar) {
        Wearer wearer = new Wearer(
                actor,
                avatar,
                new ClipDirector(looks, actor),
                new Animator(looks, avatar.skeleton(), avatar.clips()),
                new Motion(avatar.skeleton()));
        wearer.pose();
        wearer.pose();
        return wearer;
    }

    private static void drawCapsule(Actor actor, Transform feet, Solids solids) {
        double radius = actor.radius();
        double top = actor.stature().height() - radius;
        Vector3d at = Motion.joml(feet.position);
        solids.addTube(
                List.of(at.add(0, radius, 0, new Vector3d()), at.add(0, top, 0, new Vector3d())),
                radius,
                Shading.plain(colourOf(actor.active(Channel.LOCOMOTION)), 0.3));
        solids.add(
                Form.sphere(radius / 3),
                Motion.joml(new Vec3(0, top, radius).transform(feet)),
                Shading.plain(Colour.of(0x1b2230), 0.5));
    }

    private static Colour colourOf(@Nullable Controller controller) {
        return Colour.of(
                controller instanceof Slide
                        ? 0xf08a24
                        : controller instanceof Swim
                                ? 0x22c8e6
                                : controller instanceof Glide
                                        ? 0xf6eccb
                                        : controller instanceof Climb ? 0xc44dff : 0x1f9d55);
    }
}
