package dev.firn.scenes.builtin;

import dev.firn.physics.BodyDef;
import dev.firn.physics.Material;
import dev.firn.physics.Shape;
import dev.firn.physics.Shapes;
import java.util.List;
import java.util.function.DoubleBinaryOperator;

/** A square heightfield round the origin, whose heights, holes and materials are functions of the world's x and z. */
record Terrain(int cells, double spacing) {
    static final int ICE = 0;
    static final int GRASS = 1;
    static final int SAND = 2;
    static final List<Material> MATERIALS = List.of(
            Material.of(0.005, 0),
            Material.of(0.6, 0).rollingResistance(0.03),
            Material.of(0.9, 0).rollingResistance(0.01));

    interface Picker {
        int materialAt(double x, double z);
    }

    interface Region {
        boolean contains(double x, double z);
    }

    Shape heightfield(DoubleBinaryOperator height) {
        double[][] heights = new double[cells + 1][cells + 1];
        for (int z = 0; z <= cells; z++) {
            for (int x = 0; x <= cells; x++) {
                heights[z][x] = height.applyAsDouble(metres(x), metres(z));
            }
        }
        return Shapes.heightfield(heights, spacing);
    }

    /** The cells whose middles are in the region. */
    boolean[][] cellsIn(Region region) {
        boolean[][] inside = new boolean[cells][cells];
        for (int z = 0; z < cells; z++) {
            for (int x = 0; x < cells; x++) {
                inside[z][x] = region.contains(metres(x + 0.5), metres(z + 0.5));
            }
        }
        return inside;
    }

    /** The material at the middle of each triangle. */
    int[] pick(Picker picker) {
        int[] materials = new int[2 * cells * cells];
        for (int triangle = 0; triangle < materials.length; triangle++) {
            int x = triangle / 2 % cells;
            int z = triangle / 2 / cells;
            double within = (1 + triangle % 2) / 3.0;
            materials[triangle] = picker.materialAt(metres(x + within), metres(z + within));
        }
        return materials;
    }

    BodyDef body(Shape heightfield) {
        return BodyDef.fixed(heightfield).at(metres(0), 0, metres(0));
    }

    private double metres(double samples) {
        return spacing * (samples - cells / 2.0);
    }
}
