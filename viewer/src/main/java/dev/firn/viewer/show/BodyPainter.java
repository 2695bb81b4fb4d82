package dev.firn.viewer.show;

import dev.firn.physics.BlockGrid;
import dev.firn.physics.Body;
import dev.firn.physics.Part;
import dev.firn.physics.Shape;
import dev.firn.physics.ShapeType;
import dev.firn.physics.Transforms;
import dev.firn.viewer.draw.Colour;
import dev.firn.viewer.draw.Marking;
import dev.firn.viewer.draw.Shading;
import dev.firn.viewer.draw.Solids;
import dev.firn.viewer.mesh.Form;
import dev.firn.viewer.mesh.GridMesher;
import dev.firn.viewer.mesh.SurfaceMesher;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.WeakHashMap;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Draws bodies as their shapes. */
public final class BodyPainter {
    /** Chooses how a part looks. */
    public interface Palette {
        /** For the part with this id; null to leave it out. */
        @Nullable
        Shading material(Body body, int index, Part part);
    }

    /** The triangles of a mesh or heightfield that have one material, or −1 for the part's; or the cells of one kind of block. */
    private record Patch(int material, Form form) {}

    /** The meshes of a body's grids at one revision, by part id. */
    private record Cells(int revision, Map<Integer, List<Patch>> parts) {}

    /** Paler than dynamic bodies, since these are the ground. */
    private static final List<Colour> MATERIALS = IntStream.of(
                    0xa9d6ee, 0x93b57e, 0xd9c493, 0x9c8575, 0xb9a6cf, 0x79828c)
            .mapToObj(Colour::of)
            .toList();

    /** Triangles collide on their front only, so their back is drawn translucent. */
    private static final Shading BACKS = Shading.of(Colour.of(0xd9605a).withAlpha(0.3), Marking.BACKS, 0);

    private final Map<Shape, Form> forms = new WeakHashMap<>();
    private final Map<Shape, List<Patch>> surfaces = new WeakHashMap<>();
    private final Map<Body, Cells> grids = new WeakHashMap<>();
    private final Vector3d position = new Vector3d();
    private final Quaternionf rotation = new Quaternionf();
    private final Quaternionf bodyRotation = new Quaternionf();

    /** Draws the body at an index of {@code poses}. */
    public void draw(Transforms poses, int index, Palette palette, Solids solids) {
        Body body = poses.body(index);
        poses.rotation(index, bodyRotation);
        for (int id = body.firstPart(); id >= 0; id = body.nextPart(id)) {
            Part part = body.part(id);
            bodyRotation.transform(part.position(position)).add(poses.x(index), poses.y(index), poses.z(index));
            part.rotation(rotation).premul(bodyRotation);
            Shading material = palette.material(body, id, part);
            if (material == null) {
                continue;
            }
            if (part.shape().type() == ShapeType.GRID) {
                drawGrid(body, id, material, solids);
            } else if (part.shape().triangleCount() > 0) {
                drawSurface(part.shape(), material, solids);
            } else {
                solids.add(forms.computeIfAbsent(part.shape(), Form::of), position, rotation, material);
            }
        }
    }

    /** The first kind of block has the body's colour. */
    private void drawGrid(Body body, int partId, Shading own, Solids solids) {
        Cells cells = grids.get(body);
        if (cells == null || cells.revision() != body.revision()) {
            cells = new Cells(body.revision(), new TreeMap<>());
            grids.put(body, cells);
        }
        for (Patch patch : cells.parts()
                .computeIfAbsent(
                        partId, id -> patches(body.grid(id), body.part(id).shape()))) {
            Colour colour = patch.material() == 0 ? own.colour() : MATERIALS.get(patch.material() % MATERIALS.size());
            solids.add(
                    patch.form(),
                    position,
                    rotation,
                    Shading.of(colour.withAlpha(own.colour().alpha()), Marking.CELLS, own.gloss()));
        }
    }

    private static List<Patch> patches(BlockGrid grid, Shape shape) {
        float size = (float) shape.cellSize();
        return GridMesher.byBlock(grid, shape.blocks()).entrySet().stream()
                .map(entry -> new Patch(entry.getKey(), new Form(entry.getValue(), size, size, size)))
                .toList();
    }

    private void drawSurface(Shape shape, Shading own, Solids solids) {
        for (Patch patch : surfaces.computeIfAbsent(shape, BodyPainter::patches)) {
            Colour colour = patch.material() < 0 ? own.colour() : MATERIALS.get(patch.material() % MATERIALS.size());
            solids.add(
                    patch.form(),
                    position,
                    rotation,
                    Shading.of(colour.withAlpha(own.colour().alpha()), own.marking(), own.gloss()));
            solids.add(patch.form(), position, rotation, BACKS);
        }
    }

    private static List<Patch> patches(Shape shape) {
        return SurfaceMesher.byMaterial(shape).entrySet().stream()
                .map(entry -> new Patch(entry.getKey(), Form.of(entry.getValue())))
                .toList();
    }
}
