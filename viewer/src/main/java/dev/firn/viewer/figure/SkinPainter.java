package dev.firn.viewer.figure;

import dev.firn.character.rig.Pose;
import dev.firn.physics.math.Transform;
import dev.firn.physics.math.Vec3;
import dev.firn.scenes.Skin;
import dev.firn.scenes.SkinImage;
import dev.firn.viewer.draw.Colour;
import dev.firn.viewer.draw.Shading;
import dev.firn.viewer.draw.Solids;
import dev.firn.viewer.mesh.Form;
import dev.firn.viewer.mesh.Mesh;
import dev.firn.viewer.mesh.Texture;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Skins meshes on the CPU. All the triangles of one look in a frame become one mesh, and so one draw call. */
public final class SkinPainter {
    private static final double GLOSS = 0.18;

    private record Look(int rgb, @Nullable Texture texture) {}

    private static final class Pile {
        float[] places = new float[0];
        float[] vertices = new float[0];
        int[] indices = new int[0];
        int floats;
        int corners;
    }

    private final Map<Skin, double[]> normals = new WeakHashMap<>();
    private final Map<Look, Pile> piles = new LinkedHashMap<>();
    private final Vec3 point = new Vec3();
    private final Vec3 position = new Vec3();
    private final Vec3 normal = new Vec3();

    /** Adds a body in a resolved pose, scaled about its placement. */
    public void add(List<Skin> skins, Pose pose, double scale) {
        add(skins, Map.of(), pose, scale);
    }

    /** The same, with the textures of those of its images that could be decoded. */
    public void add(List<Skin> skins, Map<SkinImage, Texture> textures, Pose pose, double scale) {
        Transform[] moves = new Transform[pose.skeleton().size()];
        Arrays.setAll(
                moves,
                bone -> new Transform()
                        .setProduct(
                                pose.world(bone),
                                pose.skeleton().restModel(bone, new Transform()).invert()));
        skins.forEach(skin -> add(
                skin,
                new Look(skin.rgb(), skin.image() == null ? null : textures.get(skin.image())),
                moves,
                pose.placement().position,
                scale));
    }

    /** Emits the meshes of all the bodies that were added. */
    public void flush(Solids solids) {
        piles.forEach((look, pile) -> {
            if (pile.corners > 0) {
                Mesh mesh = new Mesh(
                        Arrays.copyOf(pile.vertices, pile.floats),
                        Arrays.copyOf(pile.indices, pile.corners),
                        look.texture(),
                        Arrays.copyOf(pile.places, pile.floats / 3));
                solids.add(Form.of(mesh), new Vector3d(), Shading.plain(Colour.of(look.rgb()), GLOSS));
            }
            pile.floats = 0;
            pile.corners = 0;
        });
    }

    private void add(Skin skin, Look look, Transform[] moves, Vec3 feet, double scale) {
        Pile pile = piles.computeIfAbsent(look, unused -> new Pile());
        double[] rest = skin.vertices();
        double[] restNormals = normals.computeIfAbsent(skin, SkinPainter::smoothNormals);
        if (pile.floats + 2 * rest.length > pile.vertices.length
                || pile.corners + skin.indices().length > pile.indices.length) {
            pile.vertices = Arrays.copyOf(pile.vertices, 2 * (pile.floats + 2 * rest.length));
            pile.indices = Arrays.copyOf(pile.indices, 2 * (pile.corners + skin.indices().length));
            pile.places = Arrays.copyOf(pile.places, pile.vertices.length / 3);
        }
        for (int i = 0; i < skin.imagePlaces().length; i++) {
            pile.places[pile.floats / 3 + i] = (float) skin.imagePlaces()[i];
        }
        for (int index : skin.indices()) {
            pile.indices[pile.corners++] = pile.floats / Mesh.FLOATS_PER_VERTEX + index;
        }
        for (int vertex = 0; vertex < rest.length / 3; vertex++, pile.floats += Mesh.FLOATS_PER_VERTEX) {
            position.zero();
            normal.zero();
            double total = 0;
            for (int i = Skin.INFLUENCES * vertex; i < Skin.INFLUENCES * (vertex + 1); i++) {
                double weight = skin.weights()[i];
                if (weight > 0) {
                    position.addScaled(
                            point.load(rest, 3 * vertex)
                                    .transform(moves[skin.bones()[i]])
                                    .sub(feet),
                            weight);
                    normal.addScaled(
                            point.load(restNormals, 3 * vertex).rotate(moves[skin.bones()[i]].rotation), weight);
                    total += weight;
                }
            }
            position.scale(total > 0 ? scale / total : 0).add(feet).store(pile.vertices, pile.floats);
            normal.normalize();
            normal.store(pile.vertices, pile.floats + 3);
        }
    }

    /** Vertex normals, weighted by the triangles' areas. */
    private static double[] smoothNormals(Skin skin) {
        double[] xyz = skin.vertices();
        int[] indices = skin.indices();
        double[] sums = new double[xyz.length];
        Vec3 first = new Vec3();
        Vec3 area = new Vec3();
        Vec3 other = new Vec3();
        for (int at = 0; at < indices.length; at += 3) {
            first.load(xyz, 3 * indices[at]);
            area.setCross(
                    area.load(xyz, 3 * indices[at + 1]).sub(first),
                    other.load(xyz, 3 * indices[at + 2]).sub(first));
            for (int corner = at; corner < at + 3; corner++) {
                other.load(sums, 3 * indices[corner]).add(area).store(sums, 3 * indices[corner]);
            }
        }
        for (int at = 0; at < sums.length; at += 3) {
            other.load(sums, at).normalize();
            other.store(sums, at);
        }
        return sums;
    }
}
