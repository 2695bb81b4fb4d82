package dev.firn.formats.file;

import dev.firn.physics.math.Vec3;
import dev.firn.scenes.SceneException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A value in another tool's JSON, such as glTF, where keys are exact and unknown ones are allowed. Each refusal names
 * its file, its line and its path.
 */
public final class Element {
    private final Value value;

    private Element(Value value) {
        this.value = value;
    }

    /** Parses JSON in any Unicode encoding. */
    public static Element parse(Path path, byte[] json) {
        String file = path.toString();
        String text = TextFile.decode(path, json);
        if (text.trim().isEmpty()) {
            throw new SceneException(file + ": the file is empty");
        }
        return new Element(new Value(file, Json.parse(file, text, Json.MAX_FOREIGN_DEPTH), "", "the file"));
    }

    /** The same value under a name, at which the paths in messages about its members start. */
    public Element called(String name) {
        return new Element(value.called(name));
    }

    /** The name at which its path starts. */
    public String owner() {
        return value.owner();
    }

    public List<String> keys() {
        return members().stream().map(Json.Member::key).collect(Collectors.toList());
    }

    public @Nullable Element find(String key) {
        for (Json.Member member : members()) {
            if (member.key().equals(key) && !(member.value() instanceof Json.Null)) {
                return child(member.value(), key);
            }
        }
        return null;
    }

    public boolean has(String key) {
        return find(key) != null;
    }

    public Element require(String key) {
        Element found = find(key);
        if (found == null) {
            throw error("needs \"" + key + '"');
        }
        return found;
    }

    /** The object under a key, or an empty one. */
    public Element object(String key) {
        Element found = find(key);
        return found != null ? found : child(new Json.Members(value.json().line(), List.of()), key);
    }

    /** The items of a list that may be left out. */
    public List<Element> items(String key) {
        Element list = find(key);
        List<Element> items = new ArrayList<>();
        if (list != null) {
            for (Value item : list.value.items()) {
                items.add(child(item.json(), key + '[' + items.size() + ']'));
            }
        }
        return items;
    }

    public double number() {
        return value.number();
    }

    public double number(String key, double otherwise) {
        Element found = find(key);
        return found == null ? otherwise : found.number();
    }

    public double notNegative(String key, double otherwise) {
        double number = number(key, otherwise);
        if (number < 0) {
            throw require(key).mustBe("zero or more");
        }
        return number;
    }

    public double positive(String key, double otherwise) {
        double number = number(key, otherwise);
        if (number <= 0) {
            throw require(key).mustBe("positive");
        }
        return number;
    }

    /** A list of as many numbers as its default has. */
    public double[] numbers(String key, double... otherwise) {
        Element found = find(key);
        if (found == null) {
            return otherwise;
        }
        List<Element> items = items(key);
        if (items.size() != otherwise.length) {
            throw found.mustBe("a list of " + otherwise.length + " numbers");
        }
        return items.stream().mapToDouble(Element::number).toArray();
    }

    /** A list of three numbers, each of which is {@code otherwise} if it is left out. */
    public Vec3 vector(String key, double otherwise) {
        return new Vec3().load(numbers(key, otherwise, otherwise, otherwise), 0);
    }

    public int whole(int least, int most) {
        return (int) value.whole(least, most);
    }

    /** A count or an offset. */
    public int whole(String key, int otherwise) {
        Element found = find(key);
        return found == null ? otherwise : found.whole(0, Integer.MAX_VALUE);
    }

    /** The item at this index. */
    public <T> T pick(List<T> choices, String plural) {
        int index = whole(0, Integer.MAX_VALUE);
        if (index >= choices.size()) {
            throw error("is " + index + ", but the number of " + plural + " is " + choices.size());
        }
        return choices.get(index);
    }

    public boolean flag(String key) {
        Element found = find(key);
        return found != null && found.value.flag();
    }

    public String text() {
        return value.text();
    }

    public <E extends Enum<E>> E choice(E[] constants) {
        return value.choice(constants);
    }

    /** Calls the engine, and reports a rejected argument as an error at this value. */
    public <T> T blame(Supplier<T> call) {
        return value.blame(call);
    }

    public SceneException mustBe(String needed) {
        return value.mustBe(needed);
    }

    public SceneException error(String predicate) {
        return new SceneException(sentence(predicate));
    }

    /** A message: the file, the line and the path, then the predicate. */
    public String sentence(String predicate) {
        return value.place() + ": " + value + " " + predicate;
    }

    private List<Json.Member> members() {
        if (value.json() instanceof Json.Members object) {
            return object.members();
        }
        throw mustBe("an object in { }");
    }

    private Element child(Json json, String step) {
        String path = value.label().isEmpty() ? step : value.label() + '.' + step;
        return new Element(new Value(value.file(), json, path, value.owner()));
    }
}
