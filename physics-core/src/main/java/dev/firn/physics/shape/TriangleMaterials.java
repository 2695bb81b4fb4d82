package dev.firn.physics.shape;

import dev.firn.physics.support.Hash;
import dev.firn.physics.support.Require;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The materials of a surface, and which one each triangle has. Immutable. */
public final class TriangleMaterials {
    /** The index of a triangle that takes its part's material. */
    public static final int OF_PART = -1;

    static final TriangleMaterials NONE = new TriangleMaterials(List.of(), new int[0]);

    public final List<TriangleMaterial> palette;
    final long fingerprint;
    private final short[] indices;

    public TriangleMaterials(List<TriangleMaterial> palette, int[] indexOfTriangle) {
        Require.within("the number of materials", palette.size(), 0, Short.MAX_VALUE);
        this.palette = List.copyOf(palette);
        indices = new short[palette.isEmpty() ? 0 : indexOfTriangle.length];
        long hash = 0;
        for (int triangle = 0; triangle < indexOfTriangle.length; triangle++) {
            int index = indexOfTriangle[triangle];
            if (index < OF_PART || index >= palette.size()) {
                Require.within("the material of triangle " + triangle, index, OF_PART, palette.size() - 1);
            }
            if (!palette.isEmpty()) {
                indices[triangle] = (short) index;
                hash = Hash.mix(hash, index);
            }
        }
        for (TriangleMaterial material : palette) {
            hash = Hash.mix(hash, Float.floatToIntBits(material.friction()));
            hash = Hash.mix(hash, Float.floatToIntBits(material.restitution()));
            hash = Hash.mix(hash, Float.floatToIntBits(material.rolling()));
            hash = Hash.mix(hash, material.mixing());
        }
        fingerprint = hash;
    }

    /** A place in the palette, or {@link #OF_PART}. */
    public int indexOf(int triangle) {
        return indices.length == 0 ? OF_PART : indices[triangle];
    }

    public @Nullable TriangleMaterial at(int index) {
        return index == OF_PART ? null : palette.get(index);
    }
}
