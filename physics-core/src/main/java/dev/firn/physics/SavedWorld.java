package dev.firn.physics;

import dev.firn.physics.migration.Migration;
import dev.firn.physics.migration.StoredWorld;
import dev.firn.physics.snapshot.SavedTables;
import dev.firn.physics.stream.Envelope;
import dev.firn.physics.stream.FieldWriter;
import dev.firn.physics.stream.Fields;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of {@link World#save}, read and checked. It is immutable, and can be restored into any number of worlds, which
 * then share its shapes.
 *
 * <pre>{@code
 * SavedWorld saved = SavedWorld.read(Files.readAllBytes(file));
 * World world = World.create(saved.settings().withExecutor(executor));
 * world.restore(saved, bodyId -> entities.get(bodyId));
 * }</pre>
 *
 * <p>The checksum catches accidents, not forgery: load only what comes from a source that you trust.
 */
public final class SavedWorld {
    /** The most that a saved world takes: 1 GiB, or about a million bodies. */
    public static final int MAX_BYTES = Envelope.MAX_BYTES;

    /** Gives a restored world its user objects. It is asked before anything changes, and may answer null. */
    @FunctionalInterface
    public interface UserObjects {
        /** For {@link Body#userObject}. */
        @Nullable
        Object ofBody(int bodyId);

        /**
         * A handle of the restoring world that is to stand for this body from now on, with its user object, whichever body it stood for and whatever id
         * it had. So objects that hold handles can be made afresh, and then given their saved bodies. Snapshots in which it had another id are spoilt.
         */
        default @Nullable Body handleOfBody(int bodyId) {
            return null;
        }

        /** The same for a joint. */
        default @Nullable Joint handleOfJoint(int jointId) {
            return null;
        }

        /** For {@link Joint#userObject}. */
        default @Nullable Object ofJoint(int jointId) {
            return null;
        }

        /** For {@link Part#userObject()}; {@code part} is its {@linkplain Body#part id}. */
        default @Nullable Object ofPart(int bodyId, int part) {
            return null;
        }

        /** For {@link Material#userObject()}; {@code material} is its place in {@link Shape#materials} of that part, or its block's in {@link Shape#blocks}. */
        default @Nullable Object ofMaterial(int bodyId, int part, int material) {
            return null;
        }
    }

    private final int simulationVersion;
    private final boolean hadPairFilter;
    private final boolean hadContactModifier;
    private final byte[] attachment;

    private final WorldSettings settings;

    /** Of a world that is never stepped or handed out. Reading into that first is what keeps a bad file away from the user's world. */
    private final Snapshot contents;

    private SavedWorld(Fields fields) {
        simulationVersion = fields.simulationVersion(World.SIMULATION_VERSION);
        hadPairFilter = fields.flag("pair filter");
        attachment = fields.bytes("attachment");
        hadContactModifier = fields.has("contact modifier") && fields.flag("contact modifier");
        settings = SavedSettings.read(fields.record("settings"));
        World world = World.create(settings);
        SavedReferences.Reader references = new SavedReferences.Reader(fields, world);
        if (simulationVersion == World.SIMULATION_VERSION) {
            SavedTables.read(fields, "tables", world.engine.state.registry, references::objectOf);
        } else {
            Migration.rebuild(
                    new StoredWorld(fields, "tables", references::objectOf, references::partOf), world.engine);
        }
        references.validate();
        contents = world.snapshot();
    }

    /**
     * Reads what {@link World#save} returned, in this version of Firn or an earlier one. The array is not kept.
     *
     * @throws IllegalArgumentException saying whether the bytes are something else, cut short, altered or too new
     */
    public static SavedWorld read(byte[] bytes) {
        return Envelope.WORLD.open(bytes, SavedWorld::new);
    }

    /**
     * The {@link World#SIMULATION_VERSION} that saved it. A later one keeps its bodies, joints and events, and finds its contacts
     * afresh; it runs on from there, but not to the same bits.
     */
    public int simulationVersion() {
        return simulationVersion;
    }

    /** The world's tick count. */
    public long tick() {
        return contents.tick();
    }

    /** The world's settings, with the serial executor, and no pair filter or contact modifier. */
    public WorldSettings settings() {
        return settings;
    }

    /** Whether the world had a {@link PairFilter}. If so, a world that restores it must have one too: the same. */
    public boolean hadPairFilter() {
        return hadPairFilter;
    }

    /** The same for a {@link ContactModifier}. */
    public boolean hadContactModifier() {
        return hadContactModifier;
    }

    /** A copy of what {@link World#save(byte[])} was given; empty for {@link World#save()}. */
    public byte[] attachment() {
        return attachment.clone();
    }

    /** Like {@link Snapshot#firstDifference}, and it looks at the settings first. Attachments are not compared. */
    public Optional<Difference> firstDifference(SavedWorld other) {
        Optional<Difference> inSettings =
                SavedSettings.firstDifference(settings(), other.settings()).map(Difference::new);
        return inSettings.isPresent() ? inSettings : contents.firstDifference(other.contents);
    }

    static byte[] write(World world, byte[] attachment) {
        world.engine.requireBetweenTicks();
        SavedReferences.Writer references = new SavedReferences.Writer();
        List<FieldWriter> tables = SavedTables.write(world.engine.state.registry, references::numberOf);
        FieldWriter fields = new FieldWriter()
                .putSimulationVersion(World.SIMULATION_VERSION)
                .putRecords("settings", List.of(SavedSettings.write(world.settings())))
                .putFlag("pair filter", world.settings().pairFilter() != null)
                .putFlag("contact modifier", world.settings().contactModifier() != null)
                .putBytes("attachment", attachment);
        references.writeTo(fields);
        return Envelope.WORLD.seal(fields.putRecords("tables", tables));
    }

    void restore(World world, UserObjects userObjects) {
        SavedSettings.requireTwin("the saved world's", settings(), hadPairFilter, hadContactModifier, world.settings());
        new HandleRemapping(contents.filled(), world, Objects.requireNonNull(userObjects, "userObjects")).complete();
    }
}
