package dev.firn.formats.gltf;

import dev.firn.formats.file.Element;
import dev.firn.physics.stream.Buffers;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads arrays of numbers out of a file's buffers. A buffer is loaded when it is first needed. */
final class Accessors {
    /** An accessor's element type, and its number of components. */
    enum Type {
        SCALAR(1),
        VEC2(2),
        VEC3(3),
        VEC4(4),
        MAT4(16);

        final int width;

        Type(int width) {
            this.width = width;
        }
    }

    private enum Component {
        BYTE(5120, 1, 127),
        UNSIGNED_BYTE(5121, 1, 255),
        SHORT(5122, 2, 32_767),
        UNSIGNED_SHORT(5123, 2, 65_535),
        UNSIGNED_INT(5125, 4, 4_294_967_295.0),
        FLOAT(5126, 4, 1);

        private final int code;
        private final int bytes;
        private final double largest;

        Component(int code, int bytes, double largest) {
            this.code = code;
            this.bytes = bytes;
            this.largest = largest;
        }

        static Component of(Element owner) {
            Element written = owner.require("componentType");
            for (Component component : values()) {
                if (component.code == written.number()) {
                    return component;
                }
            }
            throw written.mustBe("5120, 5121, 5122, 5123, 5125 or 5126");
        }

        double read(ByteBuffer data, int at, boolean normalized) {
            double number = switch (this) {
                case BYTE -> data.get(at);
                case UNSIGNED_BYTE -> Byte.toUnsignedInt(data.get(at));
                case SHORT -> data.getShort(at);
                case UNSIGNED_SHORT -> Short.toUnsignedInt(data.getShort(at));
                case UNSIGNED_INT -> (double) Integer.toUnsignedLong(data.getInt(at));
                case FLOAT -> data.getFloat(at);
            };
            return normalized && this != FLOAT ? Math.max(number / largest, -1) : number;
        }
    }

    private static final int MAX_NUMBERS = 12_000_000;
    /** An accessor without data (all zeros) may have this many elements, even in a file without buffers. */
    private static final int FREE_ELEMENTS = 1024;

    private final Container container;
    private final List<Element> accessors;
    private final List<Element> views;
    private final List<Element> buffers;
    private final Map<Element, ByteBuffer> loaded = new LinkedHashMap<>();

    Accessors(Document document) {
        container = document.container();
        accessors = document.list("accessors", "accessor");
        views = document.list("bufferViews", "buffer view");
        buffers = document.list("buffers", "buffer");
    }

    /** The count that the accessor with this index declares, unchecked. */
    int claimedCount(Element index) {
        return index.pick(accessors, "accessors").require("count").whole(0, Integer.MAX_VALUE);
    }

    boolean isStored(Element index) {
        return index.pick(accessors, "accessors").has("bufferView");
    }

    /** The count, checked against the bytes that the file holds, so that it is safe to allocate. */
    int count(Element index) {
        Element accessor = index.pick(accessors, "accessors");
        int count = claimedCount(index);
        // An accessor without a buffer view is zeros, as in a sparse morph target. The buffers already loaded bound it.
        Element source = accessor.has("bufferView") || !accessor.has("sparse")
                ? accessor
                : accessor.require("sparse").require("values");
        if (source.has("bufferView")) {
            bytes(source.require("bufferView").pick(views, "buffer views"));
        }
        long held = loaded.values().stream().mapToLong(ByteBuffer::capacity).sum();
        if (count > held + FREE_ELEMENTS) {
            throw accessor.error("has " + count + " elements, but the file's buffers hold only " + held + " bytes");
        }
        return count;
    }

    /** The numbers of the accessor with this index, which must have that many elements. */
    double[] read(Element index, Type type, int count) {
        if (count(index) != count) {
            throw index.error("names an accessor of " + count(index) + " elements, but " + count + " are needed");
        }
        return read(index, type);
    }

    /** The numbers of the accessor with this index, element after element. They are all finite. */
    double[] read(Element index, Type type) {
        Element accessor = index.pick(accessors, "accessors");
        if (!accessor.require("type").text().equals(type.name())) {
            throw accessor.require("type").mustBe('"' + type.name() + '"');
        }
        accessor.require("count").whole(0, MAX_NUMBERS / type.width);
        int count = count(index);
        Component component = Component.of(accessor);
        boolean normalized = accessor.flag("normalized");
        double[] numbers = accessor.has("bufferView")
                ? unpack(accessor, component, normalized, count, type.width)
                : new double[count * type.width];
        Element sparse = accessor.find("sparse");
        if (sparse != null) {
            int changes = sparse.require("count").whole(0, count);
            Element indices = sparse.require("indices");
            double[] places = unpack(indices, Component.of(indices), false, changes, 1);
            double[] values = unpack(sparse.require("values"), component, normalized, changes, type.width);
            for (int i = 0; i < changes; i++) {
                int place = checkedIndex(indices, places[i], count, "elements");
                System.arraycopy(values, i * type.width, numbers, place * type.width, type.width);
            }
        }
        return numbers;
    }

    /** The bytes of the buffer view with this index. */
    ByteBuffer view(Element index) {
        return bytes(index.pick(views, "buffer views"));
    }

    /** An index that was read from a buffer. */
    static int checkedIndex(Element source, double index, int count, String plural) {
        if (index < 0 || index >= count) {
            throw source.error("holds the index " + (long) index + ", but the number of " + plural + " is " + count);
        }
        return (int) index;
    }

    private double[] unpack(Element source, Component component, boolean normalized, int count, int width) {
        Element view = source.require("bufferView").pick(views, "buffer views");
        ByteBuffer data = bytes(view);
        int size = width * component.bytes;
        int stride = view.whole("byteStride", 0) == 0
                ? size
                : view.require("byteStride").whole(size, 252);
        int start = source.whole("byteOffset", 0);
        long end = start + (count - 1L) * stride + size;
        if (count > 0 && end > data.capacity()) {
            throw source.error("needs " + end + " bytes, but its buffer view has " + data.capacity());
        }
        double[] numbers = new double[count * width];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = component.read(data, start + (i / width) * stride + (i % width) * component.bytes, normalized);
            if (!Double.isFinite(numbers[i])) {
                throw source.error("holds " + numbers[i] + " in its element " + i / width);
            }
        }
        return numbers;
    }

    private ByteBuffer bytes(Element view) {
        Element buffer = view.require("buffer").pick(buffers, "buffers");
        if (!buffer.has("uri") && view.object("extensions").keys().stream().anyMatch(key -> key.contains("meshopt"))) {
            throw view.error("is compressed with meshopt, which is not supported; export without compression");
        }
        ByteBuffer data = loaded.computeIfAbsent(buffer, container::load);
        int start = view.whole("byteOffset", 0);
        int length = view.require("byteLength").whole(0, Integer.MAX_VALUE);
        if ((long) start + length > data.capacity()) {
            throw view.error("ends at byte " + ((long) start + length) + ", but its buffer has " + data.capacity());
        }
        return Buffers.view(data, start, length);
    }
}
