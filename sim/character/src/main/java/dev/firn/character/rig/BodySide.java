package dev.firn.character.rig;

import java.util.List;

/** The left or right of a humanoid, and the bones of that side. */
public enum BodySide {
    LEFT(1, HumanBone.LEFT_CLAVICLE, HumanBone.LEFT_THIGH),
    RIGHT(-1, HumanBone.RIGHT_CLAVICLE, HumanBone.RIGHT_THIGH);

    /** Left, then right. */
    public static final List<BodySide> BOTH = List.of(LEFT, RIGHT);

    private final int sign;
    private final HumanBone clavicle;
    private final HumanBone thigh;

    BodySide(int sign, HumanBone clavicle, HumanBone thigh) {
        this.sign = sign;
        this.clavicle = clavicle;
        this.thigh = thigh;
    }

    /** The sign of x on this side: 1 on the left. */
    public int sign() {
        return sign;
    }

    /** The clavicle of this side. */
    public HumanBone clavicle() {
        return clavicle;
    }

    /** The upper arm of this side. */
    public HumanBone upperArm() {
        return HumanBone.ALL.get(clavicle.index() + 1);
    }

    /** The forearm of this side. */
    public HumanBone forearm() {
        return HumanBone.ALL.get(clavicle.index() + 2);
    }

    /** The hand of this side. */
    public HumanBone hand() {
        return HumanBone.ALL.get(clavicle.index() + 3);
    }

    /** The thigh of this side. */
    public HumanBone thigh() {
        return thigh;
    }

    /** The shin of this side. */
    public HumanBone shin() {
        return HumanBone.ALL.get(thigh.index() + 1);
    }

    /** The foot of this side. */
    public HumanBone foot() {
        return HumanBone.ALL.get(thigh.index() + 2);
    }

    /** The toes of this side. */
    public HumanBone toes() {
        return HumanBone.ALL.get(thigh.index() + 3);
    }
}
