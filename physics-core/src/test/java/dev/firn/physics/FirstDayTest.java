package dev.firn.physics;

import static dev.firn.physics.Lab.CUBE;
import static dev.firn.physics.Lab.EARTH;
import static dev.firn.physics.Lab.FLOOR;
import static dev.firn.physics.Lab.worldOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.firn.physics.math.Quat;
import dev.firn.physics.math.Vec3;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix3d;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds for every method of the API, found by reflection so that a new one cannot be forgotten. */
class FirstDayTest {
    private static final List<Class<?>> JOML = List.of(Vector3dc.class, Vector3fc.class);

    static List<Class<?>> types() {
        return List.of(
                World.class,
                WorldSettings.class,
                Body.class,
                BodyDef.class,
                Part.class,
                Joint.class,
                JointDef.class,
                Shapes.class,
                Shape.class,
                Queries.class,
                QueryFilter.class,
                Mover.class,
                Material.class,
                Motor.class,
                Block.class,
                BlockGrid.class,
                Contact.class,
                BodyStates.class);
    }

    @ParameterizedTest
    @MethodSource("types")
    void aVec3GoesWhereverAVectorDoes(Class<?> type) {
        assertThat(methodsOf(type)
                        .filter(method ->
                                Arrays.stream(method.getParameterTypes()).anyMatch(JOML::contains)))
                .allMatch(method -> methodsOf(type)
                        .anyMatch(other -> other.getName().equals(method.getName())
                                && other.getParameterCount() == method.getParameterCount()
                                && IntStream.range(0, method.getParameterCount())
                                        .allMatch(i -> !JOML.contains(method.getParameterTypes()[i])
                                                || other.getParameterTypes()[i] == Vec3.class)));
    }

    @ParameterizedTest
    @ValueSource(classes = {Body.class, Joint.class})
    void everySetterHasAGetter(Class<?> type) {
        List<String> getters = methodsOf(type)
                .filter(method -> method.getReturnType() != void.class)
                .map(method -> method.getName().toLowerCase(Locale.ROOT).replaceFirst("^is", ""))
                .toList();
        Map<String, String> otherNames = Map.of(
                "allowsleep",
                "allowssleep",
                "shape",
                "part",
                "filter",
                "layer",
                "locks",
                "locked",
                "limits",
                "lowlimit",
                "collide",
                "collides",
                "target",
                "motor",
                "speed",
                "motor",
                "maxforce",
                "motor",
                "stiffness",
                "motor");
        assertThat(methodsOf(type)
                        .map(Method::getName)
                        .filter(name -> name.startsWith("set"))
                        .map(name -> name.substring(3).toLowerCase(Locale.ROOT))
                        .map(name -> getters.contains(name) ? name : otherNames.getOrDefault(name, name)))
                .isSubsetOf(getters);
    }

    @Test
    void everyPropertyOfAPartCanBeRead() {
        List<String> getters = methodsOf(Part.class)
                .filter(method -> method.getReturnType() != Part.class)
                .map(Method::getName)
                .toList();
        Map<String, String> otherNames = Map.of("at", "position", "rotated", "rotation", "of", "shape");
        assertThat(methodsOf(Part.class)
                        .filter(method -> method.getReturnType() == Part.class)
                        .map(method -> otherNames.getOrDefault(method.getName(), method.getName())))
                .isSubsetOf(getters);
    }

    /** Each argument in turn is null, and the rest are good. A null is either allowed, or named. */
    @ParameterizedTest
    @MethodSource("types")
    void aNullIsNamed(Class<?> type) throws IllegalAccessException {
        List<String> unnamed = new ArrayList<>();
        for (Method method : methodsOf(type).toList()) {
            Class<?>[] kinds = method.getParameterTypes();
            for (int i = 0; i < kinds.length && type != Contact.class; i++) {
                Samples samples = new Samples();
                Object[] arguments = Arrays.stream(kinds).map(samples::of).toArray();
                if (kinds[i].isPrimitive()
                        || method.getAnnotatedParameterTypes()[i].isAnnotationPresent(Nullable.class)) {
                    continue;
                }
                arguments[i] = null;
                long before = samples.world.fingerprint();
                try {
                    method.invoke(Modifier.isStatic(method.getModifiers()) ? null : samples.of(type), arguments);
                    unnamed.add(method + " #" + i + " accepted");
                } catch (InvocationTargetException e) {
                    String message = String.valueOf(e.getCause().getMessage());
                    if (e.getCause() instanceof NullPointerException
                            && !message.matches("\\w+( must not be null)?|.* because \"out\" is null")) {
                        unnamed.add(method + " #" + i + " " + message);
                    }
                }
                assertThat(samples.world.fingerprint()).as("%s", method).isEqualTo(before);
            }
        }
        assertThat(unnamed).isEmpty();
    }

    private static Stream<Method> methodsOf(Class<?> type) {
        return Arrays.stream(type.getDeclaredMethods())
                .filter(method -> Modifier.isPublic(method.getModifiers())
                        && !method.getName().equals("equals"));
    }

    /** A good value of each type. */
    private static final class Samples {
        final World world = worldOf(EARTH, FLOOR);
        private final Body body = world.add(CUBE);
        private final List<Object> values = List.of(
                world,
                EARTH,
                body,
                CUBE,
                Part.of(Shapes.sphere(1)),
                world.add(JointDef.sixAxis(null, body)),
                JointDef.sixAxis(null, body),
                Shapes.capsule(1, 1),
                new Queries(world),
                QueryFilter.SOLIDS,
                Mover.flying(Shapes.capsule(1, 1)),
                Material.of(1, 0),
                Motor.velocity(1, 1),
                Spring.RIGID,
                Block.CUBE,
                world.add(BodyDef.fixed(Grids.EMPTY)).grid(),
                new Vec3(0, 1, 0),
                new Quat(),
                new Vector3d(0, 1, 0),
                new Vector3f(0, 1, 0),
                new Quaternionf(),
                new Matrix3d(),
                new Hit(),
                new Hits(),
                new Move(),
                JointAxis.X,
                List.of(),
                world.snapshot(),
                new Transforms());

        @Nullable
        Object of(Class<?> type) {
            if (type.isPrimitive()) {
                return type == boolean.class ? (Object) true : (Object) 1;
            }
            if (type.isArray()) {
                return Array.newInstance(
                        type.getComponentType(), type.getComponentType().isPrimitive() ? 12 : 0);
            }
            return values.stream()
                    .filter(type::isInstance)
                    .findFirst()
                    .orElse(type.isEnum() ? type.getEnumConstants()[0] : null);
        }
    }
}
