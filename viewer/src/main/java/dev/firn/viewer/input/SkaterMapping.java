package dev.firn.viewer.input;

import dev.firn.hockey.control.Handset;
import dev.firn.viewer.camera.View;
import dev.firn.viewer.input.PadState.Button;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3d;

/** What each stick and button is for in hockey. */
public final class SkaterMapping {
    public static final List<String> HELP = List.of(
            "{W}{A}{S}{D}, left stick\tskate, and aim",
            "Shift, RT\thustle",
            "Space, LT\tstop",
            "{J}, A\tpass to the ringed teammate, or along the aim; hold for a harder one",
            "{K}, X\tshoot; hold for a harder one. Aim across for a side, and back for the ice.",
            "\twithout the puck: a one-timer or a tip, or a body check",
            "{L}, B\tpoke or draw",
            "{U}, RB\thold for a high shot, a saucer pass or a stick check",
            "{I}, LB\thold to skate backward",
            "{O}, pad down\thold to block",
            "{E}, pad up\thold to go off for a rested skater",
            "{Q}, Y\tswitch skater",
            "Arrows, right stick\tstickhandle; back, then forward, to shoot");

    private static final double STOPPING = 0.5;

    private SkaterMapping() {}

    public static Handset map(PadState pad, View view) {
        Vector3d move = pad.move(view);
        Set<Handset.Button> held = Stream.of(Handset.Button.values())
                .filter(button -> isHeld(button, pad))
                .collect(Collectors.toUnmodifiableSet());
        return new Handset(move.x, move.z, pad.rightTrigger(), pad.rightX(), pad.rightY(), held);
    }

    private static boolean isHeld(Handset.Button button, PadState pad) {
        return switch (button) {
            case PASS -> pad.holds(Button.A);
            case SHOOT -> pad.holds(Button.X);
            case POKE -> pad.holds(Button.B);
            case SWITCH -> pad.holds(Button.Y);
            case RAISE -> pad.holds(Button.RB);
            case BACKWARD -> pad.holds(Button.LB);
            case BLOCK -> pad.holds(Button.DOWN);
            case CHANGE -> pad.holds(Button.UP);
            case STOP -> pad.leftTrigger() > STOPPING;
        };
    }
}
