import org.jspecify.annotations.NullMarked;

/** Characters for any game on the Firn engine: skeletons, animation, ragdolls, balance and a capsule controller. */
@NullMarked
module dev.firn.character {
    requires transitive dev.firn.physics;
    requires static org.jspecify;

    exports dev.firn.character.actor;
    exports dev.firn.character.animation;
    exports dev.firn.character.balance;
    exports dev.firn.character.controller;
    exports dev.firn.character.ragdoll;
    exports dev.firn.character.rig;
    exports dev.firn.character.state;
}
