package dev.firn.viewer.figure;

import static dev.firn.character.rig.HumanBone.CHEST;
import static dev.firn.character.rig.HumanBone.HEAD;
import static dev.firn.character.rig.HumanBone.LOWER_SPINE;
import static dev.firn.character.rig.HumanBone.NECK;
import static dev.firn.character.rig.HumanBone.PELVIS;
import static dev.firn.character.rig.HumanBone.UPPER_SPINE;

import dev.firn.character.rig.BodySide;
import dev.firn.character.rig.HumanBone;
import dev.firn.character.rig.Humanoid;
import dev.firn.scenes.Skin;
import java.util.ArrayList;
import java.util.List;

/** Dresses a humanoid in lofts. Colours are 0xRRGGBB. */
public final class Wardrobe {
    private static final int SKIN = 0xd9a582;
    private static final int BOOT = 0x17181c;
    private static final int WHITE = 0xf2f4f6;

    private final Humanoid humanoid;
    private final List<Loft> lofts = new ArrayList<>();

    private Wardrobe(Humanoid humanoid) {
        this.humanoid = humanoid;
        loft(SKIN, 0).lump(HEAD, 0.1, 0.012, 0.078, 0.112, 0.096);
        loft(SKIN, 0).ring(HEAD, 0.04, 0.05).ring(NECK, -0.02, 0.058);
        loft(SKIN, 0).lump(HEAD, 0.09, 0.104, 0.014, 0.024, 0.016);
    }

    /** A shirt, trousers and shoes. */
    public static List<Skin> everyday(Humanoid humanoid, int shirt) {
        Wardrobe wardrobe = new Wardrobe(humanoid);
        wardrobe.top(shirt, 0.8);
        wardrobe.loft(0x3b2a20, 0).lump(HEAD, 0.145, -0.006, 0.086, 0.08, 0.102);
        wardrobe.loft(0x2d3a55, 0.2).lump(PELVIS, -0.03, 0, 0.165, 0.12, 0.115);
        for (BodySide side : BodySide.BOTH) {
            wardrobe.loft(0x2d3a55, 0)
                    .ring(side.thigh(), 0.02, 0.085)
                    .ring(side.thigh(), -0.15, 0.085)
                    .ring(side.shin(), 0.06, 0.062)
                    .ring(side.shin(), 0, 0.06)
                    .ring(side.shin(), -0.12, 0.06)
                    .ring(side.shin(), -0.42, 0.042);
            wardrobe.loft(SKIN, 0.2).lump(side.hand(), -0.07, 0, 0.026, 0.085, 0.042);
            wardrobe.loft(BOOT, 0.4).lump(side.foot(), -0.03, 0.055, 0.048, 0.042, 0.135);
        }
        return wardrobe.skins();
    }

    /** Helmet, jersey, pants, socks, gloves and skates. */
    public static List<Skin> skater(Humanoid humanoid, int jersey, int trim, int pants) {
        Wardrobe wardrobe = new Wardrobe(humanoid);
        wardrobe.uniform(jersey, trim, pants, 1);
        wardrobe.loft(pants, 0.15)
                .ring(HEAD, 0.238, 0, 0.03, 0.04)
                .ring(HEAD, 0.222, 0, 0.072, 0.088)
                .ring(HEAD, 0.18, 0, 0.098, 0.118)
                .ring(HEAD, 0.135, 0, 0.102, 0.124)
                .ring(HEAD, 0.13, -0.025, 0.098, 0.095)
                .ring(HEAD, 0.06, -0.035, 0.088, 0.075);
        for (BodySide side : BodySide.BOTH) {
            wardrobe.loft(pants, 0.35).lump(side.hand(), -0.015, 0, 0.062, 0.095, 0.066);
            wardrobe.loft(trim, 0).ring(side.forearm(), -0.16, 0.072).ring(side.forearm(), -0.21, 0.064);
        }
        return wardrobe.skins();
    }

    /** The same with a mask, pads, a trapper on the left hand and a blocker on the right. */
    public static List<Skin> goalie(Humanoid humanoid, int jersey, int trim, int pants) {
        Wardrobe wardrobe = new Wardrobe(humanoid);
        wardrobe.uniform(jersey, trim, pants, 1.22);
        wardrobe.loft(WHITE, 0.15).lump(HEAD, 0.09, 0, 0.11, 0.15, 0.122);
        wardrobe.loft(BOOT, 0.4).lump(HEAD, 0.1, 0.085, 0.072, 0.055, 0.05);
        wardrobe.loft(jersey, 0.2).lump(HEAD, 0.18, 0, 0.04, 0.068, 0.116);
        for (BodySide side : BodySide.BOTH) {
            wardrobe.loft(WHITE, 0.8)
                    .ring(side.shin(), 0.2, 0.07, 0.12, 0.05)
                    .ring(side.shin(), 0.08, 0.07, 0.135, 0.075)
                    .ring(side.shin(), -0.44, 0.06, 0.135, 0.085)
                    .ring(side.shin(), -0.5, 0.09, 0.125, 0.1);
            wardrobe.loft(jersey, 0.8)
                    .ring(side.shin(), -0.12, 0.067, 0.14, 0.084)
                    .ring(side.shin(), -0.22, 0.065, 0.14, 0.086);
        }
        wardrobe.loft(WHITE, 0.2).lump(HumanBone.LEFT_HAND, -0.05, 0, 0.13, 0.15, 0.09);
        wardrobe.loft(pants, 0).lump(HumanBone.LEFT_HAND, -0.08, 0.05, 0.09, 0.1, 0.055);
        wardrobe.loft(WHITE, 0.9).lump(HumanBone.RIGHT_HAND, 0.03, 0.05, 0.1, 0.18, 0.035);
        wardrobe.loft(pants, 0.3).lump(HumanBone.RIGHT_HAND, -0.02, 0, 0.06, 0.09, 0.06);
        return wardrobe.skins();
    }

    private void uniform(int jersey, int trim, int pants, double bulk) {
        top(jersey, bulk);
        loft(trim, 0.3)
                .ring(PELVIS, 0.1, 0, 0.203 * bulk, 0.146 * bulk)
                .ring(PELVIS, 0.04, 0, 0.209 * bulk, 0.152 * bulk);
        loft(pants, 0.3).lump(PELVIS, -0.05, -0.005, 0.205 * bulk, 0.13, 0.15 * bulk);
        for (BodySide side : BodySide.BOTH) {
            loft(trim, 0).ring(side.upperArm(), -0.19, 0.079 * bulk).ring(side.upperArm(), -0.25, 0.075 * bulk);
            loft(pants, 0.1)
                    .ring(side.thigh(), 0.03, 0.1)
                    .ring(side.thigh(), -0.1, 0.122)
                    .ring(side.thigh(), -0.34, 0.106);
            loft(jersey, 0)
                    .ring(side.thigh(), -0.3, 0.08)
                    .ring(side.shin(), 0.06, 0.08)
                    .ring(side.shin(), 0, 0.01, 0.078, 0.085)
                    .ring(side.shin(), -0.1, 0.075)
                    .ring(side.shin(), -0.38, 0.055);
            loft(trim, 0).ring(side.shin(), -0.13, 0.077).ring(side.shin(), -0.22, 0.071);
            loft(BOOT, 0.2)
                    .ring(side.foot(), 0.1, -0.005, 0.056, 0.062)
                    .ring(side.foot(), 0.01, 0.005, 0.053, 0.08)
                    .ring(side.foot(), -0.025, 0.055, 0.053, 0.135)
                    .ring(side.foot(), -0.065, 0.06, 0.048, 0.14);
            loft(WHITE, 0.7)
                    .ring(side.foot(), -0.065, 0.058, 0.022, 0.125)
                    .ring(side.foot(), -0.105, 0.058, 0.01, 0.135);
            loft(0x8c96a3, 0.9)
                    .ring(side.foot(), -0.105, 0.058, 0.004, 0.145)
                    .ring(side.foot(), -0.128, 0.058, 0.004, 0.125);
        }
    }

    private void top(int rgb, double bulk) {
        loft(rgb, 0.3)
                .ring(CHEST, 0.2, 0, 0.07, 0.065)
                .ring(CHEST, 0.175, 0, 0.19 * bulk, 0.115 * bulk)
                .ring(CHEST, 0.1, 0, 0.225 * bulk, 0.15 * bulk)
                .ring(CHEST, 0, 0, 0.21 * bulk, 0.152 * bulk)
                .ring(UPPER_SPINE, 0, 0, 0.195 * bulk, 0.142 * bulk)
                .ring(LOWER_SPINE, 0, 0, 0.195 * bulk, 0.138 * bulk)
                .ring(PELVIS, 0, 0, 0.205 * bulk, 0.15 * bulk);
        for (BodySide side : BodySide.BOTH) {
            loft(rgb, 0)
                    .ring(side.upperArm(), 0.075 * bulk, 0.03)
                    .ring(side.upperArm(), 0.045 * bulk, 0.075 * bulk)
                    .ring(side.upperArm(), -0.02, 0.096 * bulk)
                    .ring(side.upperArm(), -0.14, 0.077 * bulk)
                    .ring(side.forearm(), 0.06, 0.068 * bulk)
                    .ring(side.forearm(), 0, 0.07 * bulk)
                    .ring(side.forearm(), -0.08, 0.063 * bulk)
                    .ring(side.forearm(), -0.26, 0.046 * bulk);
        }
    }

    private Loft loft(int rgb, double squareness) {
        Loft loft = new Loft(humanoid, rgb, squareness);
        lofts.add(loft);
        return loft;
    }

    private List<Skin> skins() {
        return lofts.stream().map(Loft::build).toList();
    }
}
