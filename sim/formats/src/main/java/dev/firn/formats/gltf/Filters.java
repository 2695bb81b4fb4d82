package dev.firn.formats.gltf;

import dev.firn.formats.file.Element;
import dev.firn.physics.Part;
import dev.firn.physics.WorldSettings;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Turns collision systems into layers or, when there are too many for that, into a pair filter. */
final class Filters {
    private static final int MAX_SYSTEMS = 4096;

    /** The layer of colliders that are in no system. Every mask includes it. It is also a body's default layer. */
    private static final int NO_SYSTEM = 0;

    private record Filter(BitSet layers, BitSet mask) {
        boolean meets(Filter other) {
            return layers.intersects(other.mask) && mask.intersects(other.layers);
        }
    }

    private final Map<String, Integer> systems = new LinkedHashMap<>();
    private final List<Filter> filters;
    private final Filter unfiltered;
    private final Map<Part, Filter> filterOfPart = new LinkedHashMap<>();

    Filters(Document document) {
        List<Element> written = document.list(document.dialect().bodies, "collisionFilters", "collision filter");
        for (Element filter : written) {
            document.warnings().knowing(filter, "collisionSystems", "collideWithSystems", "notCollideWithSystems");
            for (Element system : filter.items("collisionSystems")) {
                systems.putIfAbsent(system.text(), systems.size() + 1);
                if (systems.size() > MAX_SYSTEMS) {
                    throw system.error("is one more collision system than the limit of " + MAX_SYSTEMS);
                }
            }
        }
        filters = written.stream().map(this::read).collect(Collectors.toList());
        unfiltered = new Filter(layers(List.of()), everything());
    }

    /** Gives a part the filter of its collider or trigger. It must be the last change to the part. */
    Part apply(Element collider, Part part) {
        Element index = Dialect.index(collider, "collisionFilter");
        Filter filter = index == null ? unfiltered : index.pick(filters, "collision filters");
        if (fitLayers()) {
            return part.layer((int) filter.layers.toLongArray()[0])
                    .mask((int) filter.mask.toLongArray()[0]);
        }
        filterOfPart.put(part, filter);
        return part;
    }

    WorldSettings apply(WorldSettings settings) {
        return fitLayers()
                ? settings
                : settings.withPairFilter((bodyA, partA, bodyB, partB) -> filterOfPart
                        .getOrDefault(partA, unfiltered)
                        .meets(filterOfPart.getOrDefault(partB, unfiltered)));
    }

    private boolean fitLayers() {
        return systems.size() < Integer.SIZE;
    }

    private Filter read(Element filter) {
        BitSet mask = filter.has("collideWithSystems") ? layers(filter.items("collideWithSystems")) : everything();
        mask.andNot(layers(filter.items("notCollideWithSystems")));
        mask.set(NO_SYSTEM);
        return new Filter(layers(filter.items("collisionSystems")), mask);
    }

    private BitSet everything() {
        BitSet all = new BitSet();
        all.set(0, Math.max(systems.size() + 1, Integer.SIZE));
        return all;
    }

    private BitSet layers(List<Element> names) {
        BitSet layers = new BitSet();
        names.forEach(name -> layers.set(systems.getOrDefault(name.text(), NO_SYSTEM)));
        layers.set(NO_SYSTEM, layers.isEmpty());
        return layers;
    }
}
