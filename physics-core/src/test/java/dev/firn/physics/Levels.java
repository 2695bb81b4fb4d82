package dev.firn.physics;

import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Uneven ground for random worlds. */
final class Levels {
    static final List<Material> MATERIALS = List.of(
            Material.of(0.05, 0).frictionCombine(Combine.MINIMUM),
            Material.of(0.9, 0.5).rollingResistance(0.1).restitutionCombine(Combine.AVERAGE));

    private Levels() {}

    /** 6 m square, and up to 30 cm high, with a hole. */
    static Shape hills(Random random) {
        double[][] heights = new double[7][7];
        for (double[] row : heights) {
            Arrays.setAll(row, x -> 0.3 * random.nextDouble());
        }
        boolean[][] holes = new boolean[6][6];
        holes[random.nextInt(6)][random.nextInt(6)] = true;
        return Shapes.heightfield(heights, 1).withHoles(holes);
    }

    static Shape withMaterials(Shape surface, Random random) {
        return surface.withMaterials(
                MATERIALS, random.ints(surface.triangleCount(), -1, 2).toArray());
    }

    /** A random world whose floor has a heightfield on one side and a mesh, the mirror image of one, on the other. */
    static World randomWorld(WorldSettings settings, long seed) {
        World world = RandomCalls.newWorld(settings, seed);
        Random random = new Random(seed);
        Body floor = world.bodies().get(0);
        floor.setParts(List.of(
                floor.parts().get(0),
                Part.of(withMaterials(hills(random), random)).at(0, 0.5, -3),
                Part.of(withMaterials(hills(random).scaled(-1, 1, 1), random)).at(0, 0.5, -3)));
        return world;
    }
}
