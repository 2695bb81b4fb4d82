package dev.firn.formats.file;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The steps of an action on a body or joint. Each is first tried on a scratch copy, which validates its arguments. */
record Change<T>(JsonMembers fields, T scratch, Assets assets, List<Consumer<T>> steps) {
    interface VectorCall<T> {
        void call(T target, double x, double y, double z);
    }

    interface RotationCall<T> {
        void call(T target, double x, double y, double z, double w);
    }

    static <T> BiFunction<Change<T>, Value, Change<T>> vector(VectorCall<T> method) {
        return (change, value) -> value.vector((x, y, z) -> change.then(target -> method.call(target, x, y, z)));
    }

    static <T> BiFunction<Change<T>, Value, Change<T>> rotation(RotationCall<T> method) {
        return (change, value) ->
                value.quaternion((x, y, z, w) -> change.then(target -> method.call(target, x, y, z, w)));
    }

    Change<T> then(Consumer<T> step) {
        step.accept(scratch);
        return new Change<>(
                fields,
                scratch,
                assets,
                Stream.concat(steps.stream(), Stream.of(step)).collect(Collectors.toList()));
    }

    /** The action does nothing once its body or joint is gone. */
    Runnable on(T target, Predicate<T> exists, @Nullable Consumer<T> removal) {
        return () -> {
            if (exists.test(target)) {
                for (int i = 0; i < steps.size(); i++) {
                    steps.get(i).accept(target);
                }
                if (removal != null) {
                    removal.accept(target);
                }
            }
        };
    }
}
