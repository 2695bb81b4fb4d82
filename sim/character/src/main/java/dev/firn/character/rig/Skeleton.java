package dev.firn.character.rig;

import dev.firn.character.check.Check;
import dev.firn.physics.math.Transform;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Named bones in a tree, with their rest pose. A bone's number is higher than its parent's. Immutable. */
public final class Skeleton {
    /** The most bones that one may have. */
    public static final int MAX_BONES = 4096;

    /** The parent of a root, and the number of a bone that is not there. */
    public static final int NONE = -1;

    private record Bone(String name, int parent, Transform local, Transform model) {}

    private final List<Bone> bones;
    private final Map<String, Integer> numbers;

    private Skeleton(Builder builder) {
        bones = List.copyOf(builder.bones);
        numbers = new LinkedHashMap<>(builder.numbers);
    }

    /** Starts one with no bones. */
    public static Builder builder() {
        return new Builder();
    }

    /** How many bones it has. */
    public int size() {
        return bones.size();
    }

    /** A bone's name. */
    public String name(int bone) {
        return bones.get(bone).name();
    }

    /** A bone's parent, or {@link #NONE}. */
    public int parent(int bone) {
        return bones.get(bone).parent();
    }

    /** The bone of this name, or {@link #NONE}. */
    public int find(String name) {
        return numbers.getOrDefault(name, NONE);
    }

    /** The bone of this name, which must exist. */
    public int bone(String name) {
        int bone = find(name);
        if (bone == NONE) {
            throw Check.bone(name, "is not in the skeleton");
        }
        return bone;
    }

    /** Whether a bone is the other one, or hangs from it. */
    public boolean isUnder(int bone, int ancestor) {
        int above = bone;
        while (above > ancestor) {
            above = parent(above);
        }
        return above == ancestor;
    }

    /** Writes where a bone rests in its parent's frame, and returns {@code out}. */
    public Transform restLocal(int bone, Transform out) {
        return out.set(bones.get(bone).local());
    }

    /** Writes where a bone rests in the character's frame, and returns {@code out}. */
    public Transform restModel(int bone, Transform out) {
        return out.set(bones.get(bone).model());
    }

    /** For this package, which does not change it. */
    Transform rest(int bone) {
        return bones.get(bone).model();
    }

    /** Collects bones, parents first. A bad one is refused by its name, and leaves the builder as it was. */
    public static final class Builder {
        private final List<Bone> bones = new ArrayList<>();
        private final Map<String, Integer> numbers = new LinkedHashMap<>();

        private Builder() {}

        /** Adds a bone that is not turned, so many metres from its parent, which is null for a root. */
        public Builder add(String name, @Nullable String parent, double x, double y, double z) {
            Transform local = new Transform();
            local.position.set(x, y, z);
            return add(name, parent, local);
        }

        /** Adds a bone that rests here in the frame of its parent, which is null for a root. */
        public Builder add(String name, @Nullable String parent, Transform rest) {
            if (numbers.containsKey(name)) {
                throw Check.bone(name, "is in the skeleton twice");
            } else if (bones.size() == MAX_BONES) {
                throw Check.bone(name, "is past the limit of " + MAX_BONES + " bones");
            } else if (parent != null && !numbers.containsKey(parent)) {
                throw Check.bone(name, "has the parent \"" + parent + "\", which must be added before it");
            } else if (!Double.isFinite(rest.position.lengthSquared())) {
                throw Check.bone(name, "must rest at a finite position, but is at " + rest.position);
            }
            double size = rest.rotation.dot(rest.rotation);
            if (!(size > 1e-12 && Double.isFinite(size))) {
                throw Check.bone(name, "must have a finite rotation other than zero, but has " + rest.rotation);
            }
            Transform local = new Transform().set(rest);
            local.rotation.normalize();
            int above = parent == null ? NONE : numbers.getOrDefault(parent, NONE);
            Transform model = above == NONE
                    ? local
                    : new Transform().setProduct(bones.get(above).model(), local);
            numbers.put(name, bones.size());
            bones.add(new Bone(name, above, local, model));
            return this;
        }

        /** The skeleton, which needs at least one bone. */
        public Skeleton build() {
            if (bones.isEmpty()) {
                throw new IllegalArgumentException("a skeleton must have a bone, but has none");
            }
            return new Skeleton(this);
        }
    }
}
