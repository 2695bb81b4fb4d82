package dev.firn.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A command line as it is published: what was measured, without the paths of one machine. */
final class CommandText {
    private static final Map<String, String> STAND_INS =
            Map.of("--box3d", "$BOX3D", "--jolt", "$JOLT", "--save", "", "--page", "");

    private CommandText() {}

    static String of(List<String> arguments) {
        List<String> words = new ArrayList<>(List.of("./firn"));
        for (int i = 0; i < arguments.size(); i++) {
            String argument = arguments.get(i);
            String option = argument.split("=", 2)[0];
            String standIn = STAND_INS.get(option);
            if (standIn != null) {
                i += option.equals(argument) ? 1 : 0;
                words.addAll(standIn.isEmpty() ? List.of() : List.of(option, standIn));
            } else if (!argument.equals("--json")) {
                words.add(argument.matches("[\\w./,=-]+") ? argument : "'" + argument.replace("'", "'\\''") + "'");
            }
        }
        return String.join(" ", words);
    }
}
