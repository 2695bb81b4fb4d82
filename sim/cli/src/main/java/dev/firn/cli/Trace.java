package dev.firn.cli;

import com.fasterxml.jackson.core.io.NumberOutput;
import dev.firn.scenes.Scene;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.regex.Pattern;

/** The CSV that {@code firn run --trace} writes. */
final class Trace {
    static final String HEADER = "tick,name,x,y,z,qx,qy,qz,qw,vx,vy,vz,wx,wy,wz,asleep\n";

    /**
     * Where a spreadsheet would find a formula, even in quotes: at the start of a name, or after anything that it may take for the end of a cell, and past any
     * blanks.
     */
    private static final Pattern FORMULA =
            Pattern.compile("^(?=[\t\r])|(?:^|(?<=[,;\t\r\n]))(?=[\\s\\p{Z}\"]*+[-=+@])");

    private Trace() {}

    /** Writes a row for each named body. */
    static void writeRows(Scene scene, Writer out) throws IOException {
        for (BodyState body : BodyState.of(scene)) {
            out.write(scene.world().tick() + "," + cell(body.name()));
            for (List<Double> vector :
                    List.of(body.position(), body.rotation(), body.velocity(), body.angularVelocity())) {
                for (double value : vector) {
                    out.write(',');
                    // The shortest digits that read back exactly; Double.toString differs between Java versions.
                    out.write(NumberOutput.toString(value, true));
                }
            }
            out.write(body.asleep() ? ",1\n" : ",0\n");
        }
    }

    private static String cell(String name) {
        String text = FORMULA.matcher(name).replaceAll("'");
        boolean plain = text.chars().noneMatch(c -> c <= ' ' || c == ',' || c == ';' || c == '"');
        return plain ? text : '"' + text.replace("\"", "\"\"") + '"';
    }
}
