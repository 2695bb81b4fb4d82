package dev.firn.formats.gltf;

import dev.firn.formats.file.Element;
import dev.firn.physics.math.Trig;
import dev.firn.scenes.SceneException;
import dev.firn.scenes.Skin;
import dev.firn.scenes.SkinImage;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the base colour textures of a character. One that cannot be had costs a warning, and leaves the plain colour. */
final class Textures {
    private static final int REPEAT = 10497;

    private final Document document;
    private final Accessors accessors;
    private final List<Element> textures;
    private final List<Element> images;
    private final Map<Element, byte[]> bytes = new LinkedHashMap<>();
    private final Map<Element, SkinImage> byMaterial = new LinkedHashMap<>();

    Textures(Document document, Accessors accessors) {
        this.document = document;
        this.accessors = accessors;
        textures = document.list("textures", "texture");
        images = document.list("images", "image");
    }

    Skin dress(Skin skin, Element primitive, Element material) {
        Element use = material.object("pbrMetallicRoughness").find("baseColorTexture");
        if (use == null) {
            return skin;
        }
        try {
            Element transform = use.object("extensions").object("KHR_texture_transform");
            String set = "TEXCOORD_" + transform.whole("texCoord", use.whole("texCoord", 0));
            double[] places = accessors.read(
                    primitive.require("attributes").require(set), Accessors.Type.VEC2, skin.vertices().length / 3);
            move(places, transform);
            if (!repeats(use)
                    && Arrays.stream(places).anyMatch(place -> Math.abs(place - 0.5) > 0.5 + Bases.TOLERANCE)) {
                document.warnings().add(material, "has a texture that is clamped or mirrored, and is shown repeated");
            }
            return skin.withImage(byMaterial.computeIfAbsent(material, unused -> read(use, material)), places);
        } catch (SceneException e) {
            document.warnings().add(material, "is shown without its texture: " + e.getMessage());
            return skin;
        }
    }

    private boolean repeats(Element use) {
        Element index = use.require("index").pick(textures, "textures").find("sampler");
        Element sampler = index == null ? null : index.pick(document.list("samplers", "sampler"), "samplers");
        return sampler == null
                || (sampler.whole("wrapS", REPEAT) == REPEAT && sampler.whole("wrapT", REPEAT) == REPEAT);
    }

    private SkinImage read(Element use, Element material) {
        Element image = use.require("index")
                .pick(textures, "textures")
                .require("source")
                .pick(images, "images");
        boolean opaque = !material.has("alphaMode")
                || material.require("alphaMode").text().equals("OPAQUE");
        return new SkinImage(
                bytes.computeIfAbsent(image, this::load), opaque ? 0 : material.number("alphaCutoff", 0.5));
    }

    private byte[] load(Element image) {
        ByteBuffer data =
                image.has("uri") ? document.container().load(image) : accessors.view(image.require("bufferView"));
        byte[] encoded = new byte[data.remaining()];
        data.get(encoded);
        return encoded;
    }

    /** Scaled, turned and then shifted, as KHR_texture_transform has it. */
    private static void move(double[] places, Element transform) {
        double[] offset = transform.numbers("offset", 0, 0);
        double[] scale = transform.numbers("scale", 1, 1);
        double sine = Trig.sin(transform.number("rotation", 0));
        double cosine = Trig.cos(transform.number("rotation", 0));
        for (int at = 0; at < places.length; at += 2) {
            double u = scale[0] * places[at];
            double v = scale[1] * places[at + 1];
            places[at] = offset[0] + cosine * u + sine * v;
            places[at + 1] = offset[1] - sine * u + cosine * v;
        }
    }
}
