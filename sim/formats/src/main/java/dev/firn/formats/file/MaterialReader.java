package dev.firn.formats.file;

import dev.firn.physics.Combine;
import dev.firn.physics.Material;
import dev.firn.physics.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the {@code materials} of a mesh or heightfield, and gives them to its triangles. */
final class MaterialReader {
    static final Keys<Material> KEYS = Keys.<Material>of("name", "friction", "restitution")
            .and("rollingResistance", (material, value) -> material.rollingResistance(value.number()))
            .and("frictionCombine", (material, value) -> material.frictionCombine(value.choice(Combine.values())))
            .and(
                    "restitutionCombine",
                    (material, value) -> material.restitutionCombine(value.choice(Combine.values())));

    private static final double DEFAULT_FRICTION = 0.6;

    private record Entry(@Nullable String name, int index, Material material, Value source) implements Named {}

    private MaterialReader() {}

    /** The shape with the materials that {@code triangleMaterials} picks, by name or by index. */
    static Shape listed(JsonMembers fields, Shape shape) {
        fields.refuseWithout("materials", "triangleMaterials");
        fields.refuseWithout("triangleMaterials", "materials");
        Value list = fields.find("triangleMaterials");
        if (list == null) {
            return shape;
        }
        List<Entry> entries = entries(fields);
        Map<String, Entry> named = Named.byName(entries, "material");
        List<Value> picks = list.items();
        if (picks.size() != shape.triangleCount()) {
            throw list.mustBe("a list of " + shape.triangleCount() + ", one for each triangle");
        }
        return shape.withMaterials(
                materials(entries),
                picks.stream()
                        .mapToInt(pick -> index(pick, entries.size(), named))
                        .toArray());
    }

    /** The shape with the materials whose names the file's {@code usemtl} statements give. */
    static Shape named(JsonMembers fields, Shape shape, ObjFile obj) {
        List<Entry> entries = entries(fields);
        if (entries.isEmpty()) {
            return shape;
        }
        Named.byName(entries, "material");
        List<String> used = obj.materialNames();
        int[] entryOfUsed = IntStream.generate(() -> -1).limit(used.size()).toArray();
        for (Entry entry : entries) {
            String name = KEYS.read(entry.source()).require("name").text();
            if (!used.contains(name)) {
                throw entry.source()
                        .place()
                        .error(entry.source() + " is in no \"usemtl\" of the file" + Spelling.hint(name, used));
            }
            entryOfUsed[used.indexOf(name)] = entry.index();
        }
        return shape.withMaterials(
                materials(entries),
                Arrays.stream(obj.triangleMaterials())
                        .map(i -> i < 0 ? -1 : entryOfUsed[i])
                        .toArray());
    }

    /** Its user object is its name. */
    static Material read(Value source) {
        JsonMembers fields = KEYS.read(source);
        Material plain = source.blame(
                () -> Material.of(fields.number("friction", DEFAULT_FRICTION), fields.number("restitution", 0)));
        return KEYS.apply(fields, plain).userObject(Named.nameOf(source));
    }

    private static int index(Value pick, int count, Map<String, Entry> named) {
        if (pick.json() instanceof Json.Text) {
            return Named.find(named, pick, "material").index();
        }
        return pick.json() instanceof Json.Null ? -1 : (int) pick.whole(-1, count - 1);
    }

    private static List<Entry> entries(JsonMembers shape) {
        List<Entry> entries = new ArrayList<>();
        for (Value item : shape.items("materials")) {
            Value source = Named.call(item, "material", entries.size() + 1);
            Material material = read(source);
            entries.add(new Entry(Named.nameOf(source), entries.size(), material, source));
        }
        return entries;
    }

    private static List<Material> materials(List<Entry> entries) {
        return entries.stream().map(Entry::material).collect(Collectors.toList());
    }
}
