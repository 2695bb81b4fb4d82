package dev.firn.character.controller;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.firn.character.actor.Actor;
import dev.firn.character.actor.ActorDef;
import dev.firn.character.actor.Actors;
import dev.firn.character.actor.Channel;
import dev.firn.character.actor.Controller;
import dev.firn.character.animation.AliasTable;
import dev.firn.character.animation.Animator;
import dev.firn.character.animation.HumanoidClips;
import dev.firn.character.ragdoll.Ragdoll;
import dev.firn.character.ragdoll.RagdollDef;
import dev.firn.character.rig.Humanoid;
import dev.firn.character.rig.Pose;
import dev.firn.character.state.Checkpoint;
import dev.firn.character.state.Ledger;
import dev.firn.character.state.Roll;
import dev.firn.character.state.SavedGames;
import dev.firn.physics.BodyDef;
import dev.firn.physics.Shapes;
import dev.firn.physics.World;
import dev.firn.physics.WorldSettings;
import dev.firn.physics.math.Vec3;
import java.io.File;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Actors, ragdolls and animators come and go across checkpoints and saved games. */
class SpawningTest {
    private static final Humanoid HUMAN = Humanoid.of(1.8, 80);

    private static final AliasTable CLIPS = HumanoidClips.of(HUMAN);

    /** What happens in a tick follows from the seed and the tick alone. */
    private static final class Game {
        final World world = World.create(WorldSettings.defaults());
        final Ledger ledger = new Ledger();
        final Actors actors = new Actors(world, ledger);
        final Roll<Ragdoll> corpses = new Roll<>();
        final Roll<Animator> animators = new Roll<>();
        final SavedGames games;
        final SavedGames.Recipe<Actor> goblin;
        final SavedGames.Recipe<Ragdoll> corpse;
        final int seed;

        Game(int seed) {
            this.seed = seed;
            world.add(BodyDef.fixed(Shapes.box(50, 0.5, 50)).at(0, -0.5, 0));
            games = new SavedGames(world, ledger);
            goblin = games.define("goblin", this::makeGoblin);
            corpse = games.define("corpse", unused -> {
                Ragdoll ragdoll =
                        new Ragdoll(world, ledger, RagdollDef.of(HUMAN), new Pose(HUMAN.skeleton()).resolve());
                return ragdoll.ledger().enrol(corpses, ragdoll);
            });
        }

        private Actor makeGoblin(long number) {
            Actor actor = actors.add(ActorDef.capsule(0.3, 1.8), 0, 0, 0);
            actor.add(new Walk(actor, Gait.HUMAN));
            actor.add(new Crouch(actor));
            actor.add(new Wander(actor, 4, number));
            actor.ledger().enrol(animators, new Animator(actor.ledger(), HUMAN.skeleton(), CLIPS));
            return actor;
        }

        long step() {
            Random random = new Random((seed * 100_000L + world.tick()) * 0x9E3779B97F4A7C15L);
            int event = random.nextInt(20);
            if (event < 2 && actors.list().size() < 6) {
                goblin.spawn(random.nextLong()).teleport(random.nextDouble(-3, 3), 0.5, random.nextDouble(-3, 3));
            } else if (event == 2 && !actors.list().isEmpty()) {
                kill(actors.list().get(random.nextInt(actors.list().size())));
            } else if (corpses.size() > 2) {
                corpses.get(0).remove();
            }
            world.step();
            actors.update();
            animators.forEach(animator -> animator.advance(1 / 60.0));
            return ledger.mixInto(world.fingerprint());
        }

        private void kill(Actor actor) {
            Pose pose = new Pose(HUMAN.skeleton());
            actor.position(pose.placement().position);
            actors.remove(actor);
            Ragdoll ragdoll = corpse.spawn(0);
            ragdoll.relax();
            ragdoll.place(pose.resolve(), new Vec3(1, 0, 0));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void randomRollbacksAndLoadsIntoAnotherGameEqualTheUnbrokenRun(int seed) {
        Game unbroken = new Game(seed);
        long[] expected =
                IntStream.range(0, 400).mapToLong(tick -> unbroken.step()).toArray();
        Random random = new Random(seed);
        Game game = new Game(seed);
        List<Checkpoint> checkpoints = new ArrayList<>();

        while (game.world.tick() < expected.length) {
            int event = random.nextInt(60);
            if (event < 4) {
                checkpoints.add(new Checkpoint(game.world, game.ledger));
            } else if (event == 4 && !checkpoints.isEmpty()) {
                checkpoints
                        .get(Math.max(0, checkpoints.size() - 1 - random.nextInt(4)))
                        .restore();
            } else if (event == 5) {
                byte[] saved = game.games.save();
                game = new Game(seed);
                game.games.load(saved);
                checkpoints.clear();
            }
            int tick = (int) game.world.tick();
            assertThat(game.step()).as("tick %d", tick).isEqualTo(expected[tick]);
            assertThat(game.animators).hasSameSizeAs(game.actors.list());
        }
    }

    @Tag("long")
    @Test
    void aGameThatAnotherProcessLoadsGoesOnAlike(@TempDir Path folder) throws IOException, InterruptedException {
        Game game = new Game(3);
        playOn(game);
        Path file = Files.write(folder.resolve("game"), game.games.save());
        String path =
                System.getProperty("java.class.path") + File.pathSeparator + System.getProperty("jdk.module.path", "");
        Process other = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        path,
                        Loader.class.getName(),
                        file.toString())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(other.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .endsWith(Long.toString(playOn(game)));
        assertThat(other.waitFor()).isZero();
    }

    private static long playOn(Game game) {
        return IntStream.range(0, 200).mapToLong(tick -> game.step()).sum();
    }

    static final class Loader {
        private Loader() {}

        public static void main(String[] arguments) throws IOException {
            Game game = new Game(3);
            game.games.load(Files.readAllBytes(Path.of(arguments[0])));
            System.out.print(playOn(game));
        }
    }

    @Test
    void whatHasGoneLeavesNothingBehind() {
        Game game = new Game(1);
        int empty = game.ledger.save(new long[0]).length;
        WeakReference<Actor> first = new WeakReference<>(game.goblin.spawn(0));

        for (int i = 0; i < 200; i++) {
            game.goblin.spawn(i);
            game.step();
            List.copyOf(game.actors.list()).forEach(game.actors::remove);
            List.copyOf(game.corpses).forEach(Ragdoll::remove);
        }
        System.gc();

        assertThat(first.get()).isNull();
        assertThat(game.ledger.save(new long[0])).hasSize(empty);
        assertThat(game.world.bodyIdLimit()).isLessThan(30);
    }

    @Test
    void aGameThatCannotBeLoadedChangesNothing() {
        Game game = new Game(1);
        game.goblin.spawn(1);
        byte[] saved = game.games.save();
        World world = World.create(WorldSettings.defaults());
        Ledger ledger = new Ledger();
        SavedGames other = new SavedGames(world, ledger);
        long before = ledger.mixInto(world.fingerprint());

        assertThatIllegalArgumentException().isThrownBy(() -> other.load(saved)).withMessageContaining("goblin");
        other.define("goblin", number -> new Actors(world, ledger).add(ActorDef.capsule(0.3, 1.8), 0, 0, 0));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> other.load(saved))
                .withMessageContaining("no longer makes");
        assertThatIllegalArgumentException().isThrownBy(() -> other.load(Arrays.copyOf(saved, saved.length - 9)));
        assertThatIllegalArgumentException().isThrownBy(() -> other.load(world.save()));

        assertThat(ledger.mixInto(world.fingerprint())).isEqualTo(before);
    }

    @Test
    void whatNoRecipeMadeIsRefusedAtTheSave() {
        Game game = new Game(1);
        game.actors.add(ActorDef.capsule(0.3, 1.8), 0, 0, 0);

        assertThatIllegalStateException().isThrownBy(game.games::save).withMessageContaining("recipe");
    }

    @Test
    void aControllerMayRemoveItsOwnActor() {
        Game game = new Game(1);
        Actor doomed = game.goblin.spawn(1);
        Actor other = game.goblin.spawn(2);
        other.teleport(5, 3, 0);
        game.actors.update();
        doomed.add(new Controller() {
            @Override
            public Channel channel() {
                return Channel.RESOURCE;
            }

            @Override
            public int priority() {
                return 9;
            }

            @Override
            public boolean wantsControl() {
                return false;
            }

            @Override
            public void apply() {}

            @Override
            public String stateName() {
                return "doomed";
            }

            @Override
            public void tick() {
                game.actors.remove(doomed);
            }
        });
        double height = other.position(new Vec3()).y;
        game.actors.update();

        assertThat(game.actors.list()).containsExactly(other);
        assertThat(other.position(new Vec3()).y).isLessThan(height);
    }

    @Test
    void aRecipeMayGiveAControllerToAnActorOfTheSetUp() {
        World world = World.create(WorldSettings.defaults());
        Ledger ledger = new Ledger();
        Actors actors = new Actors(world, ledger);
        Actor player = actors.add(ActorDef.capsule(0.3, 1.8), 0, 9, 0);
        SavedGames games = new SavedGames(world, ledger);
        games.define("legs", unused -> player.add(new Walk(player, Gait.HUMAN))).spawn(0);
        actors.update();
        long before = ledger.mixInto(world.fingerprint());
        games.load(games.save());

        assertThat(ledger.mixInto(world.fingerprint())).isEqualTo(before);
    }

    @Test
    void aRecipeThatMakesMoreThanItDidIsRefused() {
        World world = World.create(WorldSettings.defaults());
        Ledger ledger = new Ledger();
        SavedGames games = new SavedGames(world, ledger);
        int[] counts = {1};
        games.define("purse", unused -> {
                    Ledger page = ledger.page();
                    IntStream.range(0, counts[0]).forEach(i -> page.count());
                    return page;
                })
                .spawn(0);
        byte[] saved = games.save();
        counts[0] = 2;

        assertThatIllegalArgumentException()
                .isThrownBy(() -> games.load(saved))
                .withMessageContaining("no longer makes");
    }
}
