package dev.firn.hockey.ai;

import dev.firn.hockey.math.Flat;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.rules.Linesman;
import dev.firn.physics.math.Scalars;
import dev.firn.physics.math.Vec3;

/** Where a side that has the puck wants its other skaters, in its own frame. The outlets are along the boards, since the middle is defended. */
final class Support {
    private static final double BLUE = Linesman.ZONE;
    private static final double GOAL = Rink.GOAL_LINE;
    private static final double WALL = Rink.HALF_WIDTH - 1.1;

    private final Formation places;

    Support(Formation places) {
        this.places = places;
    }

    /** The puck is where it is about to be. */
    void find(Vec3 puck, boolean withDefender) {
        double strong = puck.z < 0 ? -1 : 1;
        if (puck.x > BLUE) {
            attack(puck, strong, withDefender);
        } else if (puck.x < -BLUE) {
            breakOut(puck, strong, withDefender);
        } else {
            rush(puck, strong, withDefender);
        }
        places.fillUp(Duty.SUPPORT, Math.min(puck.x + 4, GOAL - 9));
    }

    /** One screens, one is the carrier's outlet in the cycle, above or below them, and the defence hold the points. The far one creeps in as the puck goes deep. */
    private void attack(Vec3 puck, double strong, boolean withDefender) {
        double range = Flat.distance(puck, GOAL, 0);
        if (puck.x > GOAL - 3 || range < 8) {
            places.add(
                    Formation.Suits.FORWARD,
                    Duty.SUPPORT,
                    GOAL - 4.85,
                    puck.x > GOAL - 1 ? 0.8 * strong : -1.4 * strong);
        } else {
            places.add(
                    Formation.Suits.FORWARD,
                    Duty.SCREEN,
                    GOAL + (puck.x - GOAL) * 3.65 / range,
                    puck.z * 3.65 / range - 0.55 * strong);
        }
        if (!withDefender) {
            places.add(Formation.Suits.DEFENDER, Duty.SUPPORT, BLUE + 1.8, strong * WALL);
        }
        places.add(
                Formation.Suits.DEFENDER,
                Duty.SUPPORT,
                BLUE + (withDefender ? 2.5 : Scalars.lerp(6, 13, Scalars.ramp(puck.x, GOAL - 9, GOAL))),
                -strong * (withDefender ? 6 : 3.5));
        if (puck.x > GOAL - 3 || withDefender) {
            places.add(Formation.Suits.FORWARD, Duty.SUPPORT, GOAL - 8, strong * WALL);
        } else {
            places.add(Formation.Suits.FORWARD, Duty.SUPPORT, GOAL + 2.3, strong * 4);
        }
        places.add(Formation.Suits.FORWARD, Duty.SUPPORT, GOAL - 5, -strong * 2.5);
        places.add(Formation.Suits.FORWARD, Duty.SUPPORT, GOAL - 9, -strong * 6);
    }

    /** A winger waits on the wall, the centre swings low, and the other defender is behind the net. */
    private void breakOut(Vec3 puck, double strong, boolean withDefender) {
        boolean onWall = Math.abs(puck.z) > 8 && puck.x > 4 - GOAL;
        places.add(
                Formation.Suits.FORWARD,
                Duty.SUPPORT,
                onWall ? puck.x + 13 : Math.max(puck.x + 6, 9 - GOAL),
                strong * WALL);
        places.add(
                Formation.Suits.DEFENDER, Duty.SUPPORT, puck.x < 10 - GOAL ? -GOAL - 1.8 : puck.x - 7, -strong * 5.5);
        if (!withDefender) {
            places.add(Formation.Suits.DEFENDER, Duty.GUARD, Math.max(puck.x - 8, 3 - GOAL), strong * 2);
        }
        places.add(Formation.Suits.FORWARD, Duty.SUPPORT, Math.max(puck.x + 4, 7 - GOAL), strong * 2);
        places.add(Formation.Suits.FORWARD, Duty.SUPPORT, puck.x + 13, -strong * WALL);
    }

    private void rush(Vec3 puck, double strong, boolean withDefender) {
        places.add(
                Formation.Suits.FORWARD, Duty.SUPPORT, puck.x + 8, Math.abs(puck.z) > 7 ? strong * 2 : strong * WALL);
        places.add(Formation.Suits.DEFENDER, Duty.SUPPORT, puck.x - 9, -strong * 6);
        if (!withDefender) {
            places.add(Formation.Suits.DEFENDER, Duty.SUPPORT, puck.x - 7, strong * 9);
        }
        places.add(Formation.Suits.FORWARD, Duty.SUPPORT, puck.x + 8, -strong * WALL);
        places.add(Formation.Suits.FORWARD, Duty.SUPPORT, puck.x + 9, strong * WALL);
    }
}
