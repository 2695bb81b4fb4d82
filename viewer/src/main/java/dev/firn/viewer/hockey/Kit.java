package dev.firn.viewer.hockey;

import dev.firn.hockey.model.Side;
import dev.firn.viewer.draw.Colour;

/** A team's colours. The two jerseys differ in lightness as well as in hue. */
record Kit(Colour jersey, Colour trim, Colour pants) {
    private static final Kit HOME = new Kit(Colour.of(0xf03a2e), Colour.WHITE, Colour.of(0x26262b));
    private static final Kit AWAY = new Kit(Colour.of(0x1747b8), Colour.of(0xffc933), Colour.of(0x121f45));

    static Kit of(Side side) {
        return side == Side.HOME ? HOME : AWAY;
    }
}
