package dev.firn.viewer.hockey;

import dev.firn.hockey.model.Rink;
import dev.firn.viewer.draw.Colour;
import dev.firn.viewer.draw.Sketch;

/** The lines and circles of a regulation rink. */
final class IcePaint {
    static final Colour ICE = Colour.of(0xf2f7fc);

    private static final Colour RED = Colour.of(0xd01f2e);
    private static final Colour BLUE = Colour.of(0x1a55c4);
    private static final Colour CREASE = Colour.of(0x9fd2f5);
    private static final double FOOT = 0.3048;

    /** 1.5 times the regulation width, which from across the rink is thinner than a pixel. */
    private static final double THIN = 1.5 * Rink.GOAL_LINE_WIDTH;

    private static final int[] BOTH = {-1, 1};

    private final Sketch sketch = new Sketch(2 * Rink.HALF_LENGTH, 2 * Rink.HALF_WIDTH);

    private IcePaint() {}

    static Sketch sketch() {
        IcePaint paint = new IcePaint();
        for (int end : BOTH) {
            paint.crease(end);
            paint.half(end);
        }
        paint.centre();
        return paint.sketch;
    }

    private void half(int end) {
        across(end * Rink.GOAL_LINE, THIN, RED);
        across(end * (Rink.BLUE_LINE + Rink.BLUE_LINE_WIDTH / 2), Rink.BLUE_LINE_WIDTH, BLUE);
        for (int wing : BOTH) {
            disc(end * Rink.NEUTRAL_DOT_X, wing * Rink.DOT_Z, FOOT, RED);
            faceoffCircle(end * Rink.END_DOT_X, wing * Rink.DOT_Z);
            line(end * Rink.GOAL_LINE, wing * 11 * FOOT, end * Rink.HALF_LENGTH, wing * 14 * FOOT);
        }
    }

    private void centre() {
        across(0, Rink.BLUE_LINE_WIDTH, RED);
        ring(0, 0, Rink.CIRCLE_RADIUS, BLUE);
        ring(0, Rink.HALF_WIDTH, 10 * FOOT, RED);
        Colour faint = BLUE.toward(ICE, 0.68f);
        sketch.text("FI", Rink.HALF_LENGTH - 1.35, Rink.HALF_WIDTH, 1.45, faint);
        sketch.text("RN", Rink.HALF_LENGTH + 1.85, Rink.HALF_WIDTH, 1.45, faint);
        disc(0, 0, FOOT, BLUE);
    }

    /** A disc, cut down to the crease by painting ice over the rest. */
    private void crease(int end) {
        double x = end * Rink.GOAL_LINE;
        double radius = Rink.CREASE_DEPTH;
        double halfWidth = Rink.CREASE_HALF_WIDTH;
        disc(x, 0, radius, CREASE);
        ring(x, 0, radius, RED);
        box(x + end * radius, 0, radius, 2 * radius, ICE);
        for (int wing : BOTH) {
            box(x, wing * (halfWidth + radius), 2 * radius, radius, ICE);
            line(
                    x,
                    wing * halfWidth,
                    x - end * (Math.sqrt(radius * radius - halfWidth * halfWidth) - THIN / 2),
                    wing * halfWidth);
        }
    }

    private void faceoffCircle(double x, double z) {
        ring(x, z, Rink.CIRCLE_RADIUS, RED);
        disc(x, z, FOOT, RED);
        double hashX = 2.8 * FOOT;
        double hashZ = Math.sqrt(Rink.CIRCLE_RADIUS * Rink.CIRCLE_RADIUS - hashX * hashX);
        for (int along : BOTH) {
            for (int wing : BOTH) {
                line(x + along * hashX, z + wing * hashZ, x + along * hashX, z + wing * (hashZ + 2 * FOOT));
                double cornerX = x + along * 2 * FOOT;
                double cornerZ = z + wing * 0.75 * FOOT;
                line(cornerX, cornerZ, cornerX + along * 4 * FOOT, cornerZ);
                line(cornerX, cornerZ, cornerX, cornerZ + wing * 3 * FOOT);
            }
        }
    }

    private void across(double x, double width, Colour colour) {
        box(x, 0, width / 2, Rink.HALF_WIDTH, colour);
    }

    private void box(double x, double z, double halfX, double halfZ, Colour colour) {
        sketch.box(x + Rink.HALF_LENGTH, z + Rink.HALF_WIDTH, halfX, halfZ, 0, colour);
    }

    private void disc(double x, double z, double radius, Colour colour) {
        sketch.disc(x + Rink.HALF_LENGTH, z + Rink.HALF_WIDTH, radius, colour);
    }

    private void ring(double x, double z, double radius, Colour colour) {
        sketch.ring(x + Rink.HALF_LENGTH, z + Rink.HALF_WIDTH, radius, THIN, colour);
    }

    private void line(double x0, double z0, double x1, double z1) {
        sketch.line(
                x0 + Rink.HALF_LENGTH, z0 + Rink.HALF_WIDTH, x1 + Rink.HALF_LENGTH, z1 + Rink.HALF_WIDTH, THIN, RED);
    }
}
