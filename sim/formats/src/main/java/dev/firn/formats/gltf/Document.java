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
record Document(Container container, Warnings warnings) {
    static final String BODIES = "KHR_physics_rigid_bodies";
    static final String SHAPES = "KHR_implicit_shapes";

    /** Extensions that are read, or that only change how things look. */
    private static final Pattern HARMLESS = Pattern.compile(
            BODIES + "|" + SHAPES + "|KHR_mesh_quantization|[A-Z]+_(materials|texture|lights|xmp)(_\\w+)?");

    static Document open(Path file, SceneFiles files) {
        Document document = new Document(Container.open(file, files), new Warnings());
        Element root = document.root();
        Element version = root.require("asset").require("version");
        if (!version.text().startsWith("2.")) {
            throw version.mustBe("\"2.0\"");
        }
        List<Element> extensions = new ArrayList<>(root.items("extensionsUsed"));
        extensions.addAll(root.items("extensionsRequired"));
        Set<String> seen = new TreeSet<>();
        for (Element extension : extensions) {
            if (seen.add(extension.text())
                    && !HARMLESS.matcher(extension.text()).matches()) {
                document.warnings.add(
                        extension, "is " + Spelling.quote(extension.text()) + ", an extension that is not supported");
            }
        }
        document.warnings.knowing(
                root.object("extensions").object(BODIES), "physicsMaterials", "collisionFilters", "physicsJoints");
        return document;
    }

    /** Like {@link #open}, with a warning if the file has animations. */
    static Document openStill(Path file, SceneFiles files) {
        Document document = open(file, files);
        if (!document.root().items("animations").isEmpty()) {
            document.warnings.add(document.root().require("animations"), "are not played");
        }
        return document;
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
