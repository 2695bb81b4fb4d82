package dev.firn.viewer.hockey;

import dev.firn.hockey.model.Side;

/** A team's colours, as 0xRRGGBB. The two jerseys differ in lightness as well as in hue. */
record Kit(int jersey, int trim, int pants) {
    private static final Kit HOME = new Kit(0xe5322a, 0xf2f4f6, 0x26262b);
    private static final Kit AWAY = new Kit(0x1747b8, 0xffc933, 0x121f45);

    static Kit of(Side side) {
        return side == Side.HOME ? HOME : AWAY;
    }
}
