package dev.firn.formats.gltf;

import dev.firn.formats.file.Element;
import dev.firn.formats.file.Spelling;
import dev.firn.scenes.SceneFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** A glTF file that is being read: its JSON, and the warnings so far. */
record Document(Container container, Dialect dialect, Warnings warnings) {
    static final String INSTANCING = "EXT_mesh_gpu_instancing";
    static final String VISIBILITY = "KHR_node_visibility";

    /** Extensions that are read, or that only change how things look, sound or are picked. */
    private static final Pattern HARMLESS = Pattern.compile(
            INSTANCING + "|" + VISIBILITY
                    + "|KHR_mesh_quantization|KHR_node_(selectability|hoverability)|GODOT_single_root|[A-Z]+_(materials|texture|lights|xmp|audio)(_\\w+)?");

    /** Those that are refused where their data is needed, and so cost nothing where it is not. */
    private static final Pattern REFUSED_IN_USE =
            Pattern.compile("KHR_draco_mesh_compression|[A-Z]+_meshopt_compression|KHR_animation_pointer");

    static Document open(Path file, SceneFiles files) {
        Container container = Container.open(file, files);
        Element root = container.json();
        Element version = root.require("asset").require("version");
        if (!version.text().startsWith("2.")) {
            throw version.mustBe("\"2.0\"");
        }
        Element least = root.require("asset").find("minVersion");
        if (least != null && !least.text().equals("2.0")) {
            throw least.error("is " + Spelling.quote(least.text()) + ", but Firn reads glTF 2.0");
        }
        Document document = new Document(container, Dialect.of(root), new Warnings());
        document.checkExtensions();
        document.warnings.knowing(
                root.object("extensions").object(document.dialect.bodies),
                "physicsMaterials",
                "collisionFilters",
                "physicsJoints");
        return document;
    }

    private void checkExtensions() {
        for (Element extension : root().items("extensionsRequired")) {
            if (!isUnderstood(extension.text())
                    && !REFUSED_IN_USE.matcher(extension.text()).matches()) {
                throw extension.error("is " + Spelling.quote(extension.text())
                        + ", which the file cannot do without and Firn does not support");
            }
        }
        List<Element> extensions = new ArrayList<>(root().items("extensionsUsed"));
        extensions.addAll(root().items("extensionsRequired"));
        Set<String> seen = new TreeSet<>();
        for (Element extension : extensions) {
            if (seen.add(extension.text()) && !isUnderstood(extension.text())) {
                warnings.add(
                        extension, "is " + Spelling.quote(extension.text()) + ", an extension that is not supported");
            }
        }
    }

    private boolean isUnderstood(String extension) {
        return dialect.has(extension)
                || Dialect.KHRONOS.has(extension)
                || extension.equals(Dialect.OMI.shapes)
                || HARMLESS.matcher(extension).matches();
    }

    /** Like {@link #open}, with a warning if the file has animations. */
    static Document openStill(Path file, SceneFiles files) {
        Document document = open(file, files);
        if (!document.root().items("animations").isEmpty()) {
            document.warnings.add(document.root().require("animations"), "are not played");
        }
        return document;
    }

    boolean isGodots() {
        Element generator = root().require("asset").find("generator");
        return dialect == Dialect.OMI && generator != null && generator.text().startsWith("Godot");
    }

    Element root() {
        return container.json();
    }

    /** The items of a top-level list, each called by its kind, index and name, as in {@code mesh 3 "Cube"}. */
    List<Element> list(String key, String kind) {
        return named(root().items(key), kind);
    }

    /** The same for a list in one of the file's extensions. */
    List<Element> list(String extension, String key, String kind) {
        return named(root().object("extensions").object(extension).items(key), kind);
    }

    /** The element's own name, or nothing. */
    static String nameOf(Element element) {
        Element name = element.find("name");
        return name == null ? "" : name.text();
    }

    private static List<Element> named(List<Element> items, String kind) {
        List<Element> named = new ArrayList<>();
        for (Element item : items) {
            String name = nameOf(item);
            named.add(item.called(kind + " " + named.size() + (name.isEmpty() ? "" : " " + Spelling.quote(name))));
        }
        return named;
    }
}
