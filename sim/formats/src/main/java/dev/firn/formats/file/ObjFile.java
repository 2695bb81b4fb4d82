package dev.firn.formats.file;

import dev.firn.physics.BodyDef;
import dev.firn.physics.Shape;
import dev.firn.physics.Shapes;
import dev.firn.physics.WorldSettings;
import dev.firn.scenes.Model;
import dev.firn.scenes.SceneDef;
import dev.firn.scenes.SceneException;
import dev.firn.scenes.SceneFiles;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The faces of a Wavefront OBJ file, as triangles. No other file is opened, so a missing material library is harmless. */
public final class ObjFile {
    static final int MAX_MEGABYTES = 128;
    static final int MAX_TRIANGLES = 2_000_000;
    static final int MAX_CORNERS = 4096;

    /** A file that is not OBJ at all would have a warning for every line. */
    private static final int MAX_WARNINGS = 12;

    /** How Maya, SketchUp and Rhino say in a comment that a file is not in metres; and those units, in metres. */
    private static final Pattern UNIT = Pattern.compile(
            "(?i)[\\s\\uFEFF]*#(?=.*\\bunits?\\b).*\\b(?:(millimet(?:er|re)s?|mm)|(centimet(?:er|re)s?|cm)|(inch(?:es)?)|(feet|foot))\\b.*");

    private static final List<String> METRES = List.of("0.001", "0.01", "0.0254", "0.3048");

    /** Such a comment is among the first lines, and short. */
    private static final int HEADER_LINES = 20;

    private static final int LONGEST_HEADER_LINE = 200;

    /** As C libraries print such numbers. */
    private static final Pattern NOT_FINITE = Pattern.compile("(?i)nan|inf|#ind");

    private static final int MAX_UNSOUND = 100_000;

    private record Tally(int firstLine, int count) {}

    private final String file;
    private final ObjStatements statements;
    private final DoubleStream.Builder coordinates = DoubleStream.builder();
    /** Each face's line, material, number of corners and corners. Vertices count from 0, and may come later in the file. */
    private final IntStream.Builder faces = IntStream.builder();

    private final IntStream.Builder materialOfTriangle = IntStream.builder();
    private final Map<String, Integer> materialNumbers = new LinkedHashMap<>();
    private final Map<String, Tally> warnings = new LinkedHashMap<>();
    private final Model model;
    private final int[] triangleMaterials;

    /** The refusal of each vertex that is not finite, which holds only if a face uses it. */
    private final Map<Integer, Supplier<SceneException>> unsound = new TreeMap<>();

    private int linesSeen;
    private int vertexCount;
    private int triangleCount;
    private int material = -1;

    ObjFile(String file, Stream<String> text) {
        this.file = file;
        statements = new ObjStatements(text.peek(this::noteUnit));
        while (statements.next()) {
            readStatement();
        }
        model = triangulate(coordinates.build().toArray());
        triangleMaterials = materialOfTriangle.build().toArray();
    }

    /** OBJ has no set encoding, and older exporters use the machine's code page. Text that is not Unicode is Latin-1. */
    public static ObjFile read(Path file, SceneFiles files) {
        byte[] bytes = FileBytes.read(file, files, MAX_MEGABYTES);
        Charset unicode = TextFile.charset(file, bytes);
        try {
            return new ObjFile(file.toString(), lines(bytes, unicode));
        } catch (UncheckedIOException malformed) {
            if (!unicode.equals(StandardCharsets.UTF_8)) {
                throw new SceneException(file + ": the text is not valid " + unicode, malformed);
            }
            return new ObjFile(file.toString(), lines(bytes, StandardCharsets.ISO_8859_1));
        }
    }

    /** Decoded on demand, as a whole file of text would take twice the memory of its bytes. */
    private static Stream<String> lines(byte[] bytes, Charset charset) {
        return new BufferedReader(new InputStreamReader(new ByteArrayInputStream(bytes), charset.newDecoder())).lines();
    }

    public Model model() {
        return model;
    }

    /** A scene with these triangles as one static body, named "level". */
    public SceneDef level(String name) {
        Shape mesh;
        try {
            mesh = Shapes.mesh(model.vertices(), model.indices());
        } catch (IllegalArgumentException e) {
            throw new SceneException(file + ": " + e.getMessage(), e);
        }
        return new SceneDef(
                name,
                "Level geometry",
                SceneReader.DEFAULT_TICKS,
                null,
                WorldSettings.defaults(),
                scene -> scene.add("level", BodyDef.fixed(mesh)),
                model.warnings());
    }

    /** The names after {@code usemtl}, in the order of their first use. */
    List<String> materialNames() {
        return List.copyOf(materialNumbers.keySet());
    }

    /** For each triangle, its index in {@link #materialNames}, or −1 if it has no material. */
    int[] triangleMaterials() {
        return triangleMaterials.clone();
    }

    private void noteUnit(String line) {
        Matcher unit = ++linesSeen <= HEADER_LINES && line.length() <= LONGEST_HEADER_LINE ? UNIT.matcher(line) : null;
        for (int group = 1; unit != null && unit.matches() && group <= METRES.size(); group++) {
            if (unit.group(group) != null) {
                warn(
                        linesSeen,
                        "the file says that it is in " + unit.group(group)
                                + ", but its numbers are read as metres; a scene file's shape can give it \"scale\": "
                                + METRES.get(group - 1));
            }
        }
    }

    private void readStatement() {
        List<String> arguments = statements.arguments();
        int line = statements.line();
        switch (statements.keyword()) {
            case "v" -> readVertex(arguments);
            case "f", "fo" -> readFace(arguments);
            case "usemtl" ->
                material = materialNumbers.computeIfAbsent(String.join(" ", arguments), name -> materialNumbers.size());
            case "l" -> warn(line, "lines (\"l\") are not supported, and are left out");
            case "p" -> warn(line, "points (\"p\") are not supported, and are left out");
            case "curv", "curv2" -> warn(line, "curves (\"curv\") are not supported, and are left out");
            case "surf" -> warn(line, "free-form surfaces (\"surf\") are not supported, and are left out");
            case "vp",
                    "cstype",
                    "deg",
                    "bmat",
                    "step",
                    "parm",
                    "trim",
                    "hole",
                    "scrv",
                    "sp",
                    "end",
                    "con",
                    "ctech",
                    "stech" -> {
                // Details of a curve or surface, which has its own warning.
            }
            case "vt",
                    "vn",
                    "o",
                    "g",
                    "s",
                    "mg",
                    "mtllib",
                    "usemap",
                    "maplib",
                    "lod",
                    "bevel",
                    "c_interp",
                    "d_interp",
                    "shadow_obj",
                    "trace_obj" -> {
                // Only for drawing or grouping.
            }
            default -> warn(line, Spelling.quote(statements.keyword()) + " is not supported, and is left out");
        }
    }

    /** What follows x, y and z is a weight or a colour. */
    private void readVertex(List<String> numbers) {
        if (numbers.size() < 3) {
            throw error("a vertex needs x, y and z, but has " + numbers.size() + " of them");
        }
        for (int axis = 0; axis < 3; axis++) {
            coordinates.add(number(numbers.get(axis)));
        }
        vertexCount++;
    }

    private double number(String word) {
        // Some exporters write the decimal comma of their machine's locale.
        String plain = word.replace(',', '.');
        char last = plain.charAt(plain.length() - 1);
        double value;
        try {
            value = last == '.' || Character.isDigit(last) ? Double.parseDouble(plain) : Double.NaN;
        } catch (NumberFormatException e) {
            value = Double.NaN;
        }
        if (Double.isFinite(value)) {
            return value;
        }
        Place place = new Place(file, statements.line());
        Supplier<SceneException> refusal =
                () -> place.error("a vertex needs finite numbers, but has " + Spelling.quote(word));
        if (!NOT_FINITE.matcher(word).find() || unsound.size() > MAX_UNSOUND) {
            throw refusal.get();
        }
        if (unsound.putIfAbsent(vertexCount, refusal) == null) {
            warn(place.line(), "a vertex that no face uses is not finite, and is left out");
        }
        return 0;
    }

    private void readFace(List<String> corners) {
        if (corners.size() < 3) {
            warn(
                    statements.line(),
                    corners.size() == 2
                            ? "faces of two corners are lines, and are left out"
                            : "faces of one corner or none are left out");
            return;
        }
        if (corners.size() > MAX_CORNERS) {
            throw error("a face needs from 3 to " + MAX_CORNERS + " corners, but has " + corners.size());
        }
        triangleCount += corners.size() - 2;
        if (triangleCount > MAX_TRIANGLES) {
            throw error("there are more triangles than the limit of " + MAX_TRIANGLES);
        }
        faces.add(statements.line()).add(material).add(corners.size());
        corners.forEach(corner -> faces.add(vertexOf(corner)));
    }

    private int vertexOf(String corner) {
        int slash = corner.indexOf('/');
        int number;
        try {
            number = Integer.parseInt(slash < 0 ? corner : corner.substring(0, slash));
        } catch (NumberFormatException e) {
            throw error("a corner must be written like 7, 7/2, 7//3 or 7/2/3, but was " + Spelling.quote(corner));
        }
        if (number == 0) {
            throw error("a face uses vertex 0, but vertices count from 1");
        }
        if (number < -vertexCount) {
            throw error("a face uses vertex " + number + ", but only " + vertexCount + " come before it");
        }
        return number < 0 ? vertexCount + number : number - 1;
    }

    private Model triangulate(double[] xyz) {
        if (triangleCount == 0) {
            throw new SceneException(file + ": the file has no faces (\"f\")"
                    + warnings.keySet().stream()
                            .findFirst()
                            .map(warning -> "; " + warning)
                            .orElse(""));
        }
        IntStream.Builder triangles = IntStream.builder();
        for (PrimitiveIterator.OfInt numbers = faces.build().iterator(); numbers.hasNext(); ) {
            int line = numbers.nextInt();
            int faceMaterial = numbers.nextInt();
            int[] corners = new int[numbers.nextInt()];
            Arrays.setAll(corners, unused -> numbers.nextInt());
            for (int corner : corners) {
                if (corner >= vertexCount) {
                    throw new Place(file, line)
                            .error("a face uses vertex " + (corner + 1) + ", but the file has only " + vertexCount);
                }
                Supplier<SceneException> refusal = unsound.get(corner);
                if (refusal != null) {
                    throw refusal.get();
                }
            }
            if (!EarClipper.cut(xyz, corners, triangles)) {
                warn(line, "a face crosses itself, so its triangles are a guess");
            }
            IntStream.range(2, corners.length).forEach(corner -> materialOfTriangle.add(faceMaterial));
        }
        List<String> lines = new ArrayList<>();
        warnings.forEach((message, tally) -> lines.add(new Place(file, tally.firstLine()) + ": " + message
                + (tally.count() > 1 ? " (" + tally.count() + " times)" : "")));
        return new Model(xyz, triangles.build().toArray(), lines);
    }

    private void warn(int line, String message) {
        boolean room = warnings.size() < MAX_WARNINGS || warnings.containsKey(message);
        warnings.merge(
                room ? message : "still more is not supported, and is left out",
                new Tally(line, 1),
                (earlier, next) -> new Tally(earlier.firstLine(), earlier.count() + 1));
    }

    private SceneException error(String message) {
        return new Place(file, statements.line()).error(message);
    }
}
