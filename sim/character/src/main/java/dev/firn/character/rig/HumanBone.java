package dev.firn.character.rig;

import java.util.List;

/** The 23 bones of a {@link Humanoid}, in the order of its skeleton. Each starts at the joint nearer the pelvis. */
public enum HumanBone {
    ROOT("root", 0),
    PELVIS("pelvis", 0.1117),
    LOWER_SPINE("lowerSpine", 0.0816),
    UPPER_SPINE("upperSpine", 0.0817),
    CHEST("chest", 0.1596),
    NECK("neck", 0.012),
    HEAD("head", 0.0574),
    LEFT_CLAVICLE("leftClavicle", 0),
    LEFT_UPPER_ARM("leftUpperArm", 0.0271),
    LEFT_FOREARM("leftForearm", 0.0162),
    LEFT_HAND("leftHand", 0.0061),
    RIGHT_CLAVICLE("rightClavicle", 0),
    RIGHT_UPPER_ARM("rightUpperArm", 0.0271),
    RIGHT_FOREARM("rightForearm", 0.0162),
    RIGHT_HAND("rightHand", 0.0061),
    LEFT_THIGH("leftThigh", 0.1416),
    LEFT_SHIN("leftShin", 0.0433),
    LEFT_FOOT("leftFoot", 0.0137),
    LEFT_TOES("leftToes", 0),
    RIGHT_THIGH("rightThigh", 0.1416),
    RIGHT_SHIN("rightShin", 0.0433),
    RIGHT_FOOT("rightFoot", 0.0137),
    RIGHT_TOES("rightToes", 0);

    /** All of them, parents first. */
    public static final List<HumanBone> ALL = List.of(values());

    private final String boneName;

    /** Of the body's mass, after de Leva (1996). */
    final double massShare;

    HumanBone(String boneName, double massShare) {
        this.boneName = boneName;
        this.massShare = massShare;
    }

    /** Its name in the skeleton, such as {@code leftForearm}. */
    public String boneName() {
        return boneName;
    }

    /** Its number in the skeleton. */
    @SuppressWarnings("EnumOrdinal")
    public int index() {
        return ordinal();
    }

    /** The bone that it hangs from. The root gives itself. */
    public HumanBone parent() {
        return switch (this) {
            case ROOT -> ROOT;
            case LEFT_CLAVICLE, RIGHT_CLAVICLE -> CHEST;
            case LEFT_THIGH, RIGHT_THIGH -> PELVIS;
            default -> ALL.get(index() - 1);
        };
    }
}
