package dev.firn.formats.file;

import dev.firn.physics.FrictionModel;
import dev.firn.physics.WorldSettings;

/** Reads the {@code world} section. */
final class WorldReader {
    static final Keys<WorldSettings> KEYS = Keys.<WorldSettings>of()
            .and("gravity", (world, value) -> value.vector(world::withGravity))
            .and("tickRate", (world, value) -> world.withTickRate(value.number()))
            .and("substeps", (world, value) -> world.withSubsteps(value.integer()))
            .and("iterations", (world, value) -> world.withIterations(value.integer()))
            .and("maxSteps", (world, value) -> world.withMaxSteps(value.integer()))
            .and("pairsPerPart", (world, value) -> world.withPairsPerPart(value.integer()))
            .and("stepBudget", (world, value) -> world.withStepBudget(value.integer()))
            .and("contactHertz", (world, value) -> world.withContactHertz(value.number()))
            .and("contactDamping", (world, value) -> world.withContactDamping(value.number()))
            .and("jointHertz", (world, value) -> world.withJointHertz(value.number()))
            .and("jointDamping", (world, value) -> world.withJointDamping(value.number()))
            .and("speculativeMargin", (world, value) -> world.withSpeculativeMargin(value.number()))
            .and("linearDamping", (world, value) -> world.withLinearDamping(value.number()))
            .and("angularDamping", (world, value) -> world.withAngularDamping(value.number()))
            .and("allowSleep", (world, value) -> world.withAllowSleep(value.flag()))
            .and("sleepTicks", (world, value) -> world.withSleepTicks(value.integer()))
            .and("frictionModel", (world, value) -> world.withFrictionModel(value.choice(FrictionModel.values())))
            .and("maxSpeed", (world, value) -> world.withMaxSpeed(value.number()))
            .and("restitutionThreshold", (world, value) -> world.withRestitutionThreshold(value.number()))
            .and("hitSpeed", (world, value) -> world.withHitSpeed(value.number()));

    private WorldReader() {}

    static WorldSettings read(Value world) {
        return KEYS.apply(KEYS.read(world.called("the world")), WorldSettings.defaults());
    }
}
