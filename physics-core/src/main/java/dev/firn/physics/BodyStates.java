package dev.firn.physics;

import dev.firn.physics.engine.Corrections;
import dev.firn.physics.math.Vec3;
import dev.firn.physics.state.Bodies;
import dev.firn.physics.stream.Buffers;
import dev.firn.physics.support.Require;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/**
 * The pose and velocities of chosen bodies as bytes, for a server that corrects its clients. A message takes 5 bytes, and 68 for each body, whatever
 * the buffer's byte order. Neither method allocates.
 */
public final class BodyStates {
    private static final byte VERSION = 1;
    private static final int HEADER_BYTES = 1 + Integer.BYTES;
    private static final int BODY_BYTES = Integer.BYTES + 3 * Double.BYTES + 10 * Float.BYTES;

    private BodyStates() {}

    /** How many bytes {@link #write} takes for this many bodies. */
    public static int size(int bodyCount) {
        return HEADER_BYTES
                + BODY_BYTES
                        * Require.within("bodyCount", bodyCount, 0, (Integer.MAX_VALUE - HEADER_BYTES) / BODY_BYTES);
    }

    /**
     * Appends a message for these bodies of a world.
     *
     * @throws IllegalArgumentException if the buffer has too little room; nothing is written then
     */
    public static void write(World world, List<Body> bodies, ByteBuffer out) {
        Require.notNull("world", world);
        world.engine.requireBetweenTicks();
        Require.within("the room in out", out.remaining(), size(bodies.size()), Integer.MAX_VALUE);
        for (int i = 0; i < bodies.size(); i++) {
            bodies.get(i).rowIn(world);
        }
        Bodies table = world.engine.state.bodies;
        ByteOrder order = out.order();
        out.order(ByteOrder.LITTLE_ENDIAN).put(VERSION).putInt(bodies.size());
        for (int i = 0; i < bodies.size(); i++) {
            int body = bodies.get(i).id();
            out.putInt(body);
            for (int axis = 0; axis < 3; axis++) {
                out.putDouble(table.getDouble(body, Bodies.ORIGIN + axis));
            }
            for (int index = 0; index < 10; index++) {
                out.putFloat(table.getFloat(body, index < 4 ? Bodies.ROTATION + index : Bodies.VELOCITY + index - 4));
            }
        }
        out.order(order);
    }

    /**
     * Reads one message, and {@linkplain Body#correct corrects} the bodies that have its ids. An id that the world lacks is passed over, since a client
     * may be behind. Returns how many bodies it had.
     *
     * @throws IllegalArgumentException if the message is cut short, too new, or holds a number that is not finite; nothing has changed then
     */
    public static int correct(World world, ByteBuffer in) {
        Require.notNull("world", world);
        Require.notNull("in", in);
        Corrections corrections = world.engine.corrections();
        ByteOrder order = in.order();
        try {
            int count = countIn(in.order(ByteOrder.LITTLE_ENDIAN));
            int first = in.position() + HEADER_BYTES;
            for (int i = 0; i < count; i++) {
                read(in, first + BODY_BYTES * i, world);
            }
            int known = 0;
            for (int i = 0; i < count; i++) {
                int body = read(in, first + BODY_BYTES * i, world);
                if (world.engine.state.bodies.exists(body)) {
                    corrections.correct(body, world.pose, world.linear, world.angular);
                    known++;
                }
            }
            Buffers.moveTo(in, first + BODY_BYTES * count);
            return known;
        } finally {
            in.order(order);
        }
    }

    private static int countIn(ByteBuffer in) {
        Require.within("the length of the message", in.remaining(), HEADER_BYTES, Integer.MAX_VALUE);
        Require.within("the message's version", in.get(in.position()), VERSION, VERSION);
        return Require.within(
                "the number of bodies in a message of this length",
                in.getInt(in.position() + 1),
                0,
                (in.remaining() - HEADER_BYTES) / BODY_BYTES);
    }

    /** Checks one body's state, leaves it in the world's scratch, and returns its id. */
    private static int read(ByteBuffer in, int start, World world) {
        int at = start + Integer.BYTES;
        Vec3 position = world.pose.position.set(
                in.getDouble(at), in.getDouble(at + Double.BYTES), in.getDouble(at + 2 * Double.BYTES));
        Require.finite("position", position.x, position.y, position.z);
        at += 3 * Double.BYTES;
        Require.rotation(
                "rotation",
                number(in, at, 0),
                number(in, at, 1),
                number(in, at, 2),
                number(in, at, 3),
                world.pose.rotation);
        vector("velocity", in, at + 4 * Float.BYTES, world.linear);
        vector("angularVelocity", in, at + 7 * Float.BYTES, world.angular);
        return in.getInt(start);
    }

    private static void vector(String name, ByteBuffer in, int at, Vec3 out) {
        out.set(number(in, at, 0), number(in, at, 1), number(in, at, 2));
        Require.finite(name, out.x, out.y, out.z);
    }

    private static float number(ByteBuffer in, int at, int index) {
        return in.getFloat(at + index * Float.BYTES);
    }
}
