package dev.firn.physics;

import dev.firn.physics.math.Vec3;
import dev.firn.physics.snapshot.Mismatch;
import dev.firn.physics.snapshot.Table;
import dev.firn.physics.stream.FieldWriter;
import dev.firn.physics.stream.Fields;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import org.joml.Vector3d;

/** The settings that shape a world's future, by name. One that a saved world lacks is newer than it, and has its default. */
final class SavedSettings {
    private static final List<Setting> ALL = List.of(
            new Setting(
                    "gravity",
                    settings -> {
                        Vector3d gravity = settings.gravity(new Vector3d());
                        return new double[] {gravity.x, gravity.y, gravity.z};
                    },
                    (settings, xyz) -> settings.withGravity(xyz[0], xyz[1], xyz[2])),
            number("tickRate", WorldSettings::tickRate, WorldSettings::withTickRate),
            whole("substeps", WorldSettings::substeps, WorldSettings::withSubsteps),
            whole("iterations", WorldSettings::iterations, WorldSettings::withIterations),
            whole("maxSteps", WorldSettings::maxSteps, WorldSettings::withMaxSteps),
            whole("stepBudget", WorldSettings::stepBudget, WorldSettings::withStepBudget),
            whole("pairsPerPart", WorldSettings::pairsPerPart, WorldSettings::withPairsPerPart),
            number("linearDamping", WorldSettings::linearDamping, WorldSettings::withLinearDamping),
            number("angularDamping", WorldSettings::angularDamping, WorldSettings::withAngularDamping),
            number("contactHertz", WorldSettings::contactHertz, WorldSettings::withContactHertz),
            number("contactDamping", WorldSettings::contactDamping, WorldSettings::withContactDamping),
            number("jointHertz", WorldSettings::jointHertz, WorldSettings::withJointHertz),
            number("jointDamping", WorldSettings::jointDamping, WorldSettings::withJointDamping),
            number("speculativeMargin", WorldSettings::speculativeMargin, WorldSettings::withSpeculativeMargin),
            flag("allowSleep", WorldSettings::allowSleep, WorldSettings::withAllowSleep),
            whole("sleepTicks", WorldSettings::sleepTicks, WorldSettings::withSleepTicks),
            flag(
                    "boxFriction",
                    settings -> settings.frictionModel() == FrictionModel.BOX,
                    (settings, box) -> settings.withFrictionModel(box ? FrictionModel.BOX : FrictionModel.ELLIPTICAL)),
            number("maxSpeed", WorldSettings::maxSpeed, WorldSettings::withMaxSpeed),
            number(
                    "restitutionThreshold",
                    WorldSettings::restitutionThreshold,
                    WorldSettings::withRestitutionThreshold),
            number("hitSpeed", WorldSettings::hitSpeed, WorldSettings::withHitSpeed));

    private record Setting(
            String name,
            Function<WorldSettings, double[]> getter,
            BiFunction<WorldSettings, double[], WorldSettings> setter) {
        String text(WorldSettings settings) {
            double[] values = getter.apply(settings);
            return values.length == 1
                    ? Double.toString(values[0]).replaceFirst("\\.0$", "")
                    : new Vec3().load(values, 0).toString();
        }
    }

    private SavedSettings() {}

    static FieldWriter write(WorldSettings settings) {
        FieldWriter out = new FieldWriter();
        ALL.forEach(setting -> out.putDoubles(setting.name(), setting.getter().apply(settings)));
        return out;
    }

    static WorldSettings read(Fields fields) {
        WorldSettings settings = WorldSettings.defaults();
        for (Setting setting : ALL) {
            if (fields.has(setting.name())) {
                int count = setting.getter().apply(settings).length;
                settings = setting.setter().apply(settings, fields.numbers(setting.name(), count));
            }
        }
        return settings;
    }

    static Optional<Mismatch> firstDifference(WorldSettings a, WorldSettings b) {
        return ALL.stream()
                .filter(setting -> !Arrays.equals(
                        setting.getter().apply(a), setting.getter().apply(b)))
                .findFirst()
                .map(setting -> Mismatch.of(setting.name(), setting.text(a), setting.text(b))
                        .in("settings", Table.NONE));
    }

    /** Refuses a world in which another's state would not go on as it would have. */
    static void requireTwin(
            String whose, WorldSettings source, boolean hadFilter, boolean hadModifier, WorldSettings target) {
        firstDifference(source, target).ifPresent(setting -> {
            throw new IllegalArgumentException(whose + " " + setting.field() + " is " + setting.first()
                    + ", but this world's is " + setting.second());
        });
        if (hadFilter && target.pairFilter() == null) {
            throw new IllegalArgumentException(
                    "the world had a pair filter, so restore it into a world whose settings have the same one");
        }
        if (hadModifier && target.contactModifier() == null) {
            throw new IllegalArgumentException(
                    "the world had a contact modifier, so restore it into a world whose settings have the same one");
        }
    }

    private static Setting number(
            String name,
            Function<WorldSettings, Double> getter,
            BiFunction<WorldSettings, Double, WorldSettings> setter) {
        return new Setting(
                name,
                settings -> new double[] {getter.apply(settings)},
                (settings, values) -> setter.apply(settings, values[0]));
    }

    private static Setting whole(
            String name,
            Function<WorldSettings, Integer> getter,
            BiFunction<WorldSettings, Integer, WorldSettings> setter) {
        return number(
                name,
                settings -> getter.apply(settings).doubleValue(),
                (settings, value) -> setter.apply(settings, value.intValue()));
    }

    private static Setting flag(
            String name, Predicate<WorldSettings> getter, BiFunction<WorldSettings, Boolean, WorldSettings> setter) {
        return whole(
                name,
                settings -> getter.test(settings) ? 1 : 0,
                (settings, value) -> setter.apply(settings, value != 0));
    }
}
