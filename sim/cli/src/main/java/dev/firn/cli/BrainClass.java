package dev.firn.cli;

import dev.firn.character.state.Ledger;
import dev.firn.hockey.Brain;
import java.lang.reflect.Constructor;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Loads a user's {@link Brain} by the name of its class. Its public constructor takes a {@link Ledger}, or nothing. */
final class BrainClass {
    private BrainClass() {}

    static Brain.Factory load(String option, String accepted, String name, @Nullable Path path) {
        Class<?> type;
        try {
            ClassLoader own = Thread.currentThread().getContextClassLoader();
            type = Class.forName(
                    name,
                    true,
                    path == null
                            ? own
                            : new URLClassLoader(new URL[] {path.toUri().toURL()}, own));
        } catch (LinkageError e) {
            throw new BadInputException(
                    option + " " + name + " cannot be loaded: " + (e.getCause() == null ? e : e.getCause()), e);
        } catch (ClassNotFoundException | MalformedURLException e) {
            throw new BadInputException(
                    option + " must be " + accepted + " that can be loaded, but was " + name
                            + (path == null
                                    ? "; --brain-path says where classes are"
                                    : ", which " + path + " does not hold"),
                    e);
        }
        Constructor<?> constructor = Stream.of(type.getConstructors())
                .filter(each -> each.getParameterCount() == 0
                        || Arrays.equals(each.getParameterTypes(), new Class<?>[] {Ledger.class}))
                .max(Comparator.comparingInt(Constructor::getParameterCount))
                .orElse(null);
        if (constructor == null || !Brain.class.isAssignableFrom(type)) {
            throw new BadInputException(option + " " + name + " must implement " + Brain.class.getName()
                    + ", with a public constructor that takes a Ledger or nothing");
        }
        return ledger -> {
            try {
                return guarded(name, (Brain)
                        (constructor.getParameterCount() == 0
                                ? constructor.newInstance()
                                : constructor.newInstance(ledger)));
            } catch (ReflectiveOperationException e) {
                throw new BadInputException(
                        name + " could not be made: " + (e.getCause() == null ? e : e.getCause()), e);
            }
        };
    }

    /** Reports an exception in a user's brain as bad input, with its place, and not as a fault in Firn. */
    private static Brain guarded(String name, Brain brain) {
        return (match, self, intent) -> {
            try {
                brain.think(match, self, intent);
            } catch (RuntimeException | AssertionError | StackOverflowError | LinkageError e) {
                String place = Stream.of(e.getStackTrace())
                        .filter(frame -> frame.getClassName().startsWith(name))
                        .findFirst()
                        .map(frame -> " at " + frame)
                        .orElse("");
                throw new BadInputException(name + " failed in frame " + match.frame() + ": " + e + place, e);
            }
        };
    }
}
