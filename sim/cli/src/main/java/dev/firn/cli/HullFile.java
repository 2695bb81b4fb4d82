package dev.firn.cli;

import dev.firn.physics.Shape;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** A file for the hulls of a decomposition, whose extension chooses between a scene and OBJ. */
record HullFile(Path path, boolean scene) {
    static HullFile at(Path path) {
        String name = path.toString().toLowerCase(Locale.ROOT);
        if (!name.endsWith(".json") && !name.endsWith(".obj")) {
            throw new BadInputException("--out must end in .json or .obj, but was " + path);
        }
        return new HullFile(path, name.endsWith(".json"));
    }

    void write(List<Shape> hulls) {
        OutputFile.write(path, scene ? out -> writeScene(hulls, out) : out -> writeObj(hulls, out));
    }

    /** Without gravity, so that the body stays in view. */
    private static void writeScene(List<Shape> hulls, Writer out) throws IOException {
        out.write("""
                {
                  "world": { "gravity": [0, 0, 0], "allowSleep": false },
                  "bodies": [{ "name": "mesh", "parts": [
                """);
        out.write(hulls.stream().map(HullFile::part).collect(Collectors.joining(",\n")));
        out.write("\n  ] }]\n}\n");
    }

    private static String part(Shape hull) {
        return IntStream.range(0, hull.vertexCount())
                .mapToObj(vertex -> "[" + coordinates(hull, vertex, ", ") + "]")
                .collect(Collectors.joining(", ", "    { \"shape\": { \"hull\": { \"points\": [", "] } } }"));
    }

    private static void writeObj(List<Shape> hulls, Writer out) throws IOException {
        int firstVertex = 1;
        int number = 1;
        for (Shape hull : hulls) {
            out.write("o part-" + number++ + "\n");
            for (int vertex = 0; vertex < hull.vertexCount(); vertex++) {
                out.write("v " + coordinates(hull, vertex, " ") + "\n");
            }
            for (int face = 0; face < hull.faceCount(); face++) {
                out.write("f");
                for (int corner : hull.faceVertices(face)) {
                    out.write(" " + (firstVertex + corner));
                }
                out.write("\n");
            }
            firstVertex += hull.vertexCount();
        }
    }

    private static String coordinates(Shape hull, int vertex, String between) {
        Vector3d at = hull.vertex(vertex, new Vector3d());
        return at.x + between + at.y + between + at.z;
    }
}
