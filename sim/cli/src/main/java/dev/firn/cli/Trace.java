package dev.firn.cli;

import com.fasterxml.jackson.core.io.NumberOutput;
import dev.firn.scenes.Scene;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/** The CSV that {@code firn run --trace} writes. */
final class Trace {
    static final String HEADER = "tick,name,x,y,z,qx,qy,qz,qw,vx,vy,vz,wx,wy,wz,asleep\n";

    /** A spreadsheet runs a cell that starts with one of these as a formula, even in quotes. */
    private static final String FORMULA_STARTS = "=+-@\t\r";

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
        String text = FORMULA_STARTS.indexOf(name.charAt(0)) >= 0 ? "'" + name : name;
        boolean plain = text.chars().noneMatch(c -> c <= ' ' || c == ',' || c == ';' || c == '"');
        return plain ? text : '"' + text.replace("\"", "\"\"") + '"';
    }
}
