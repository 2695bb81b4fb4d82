package dev.firn.viewer.draw;

/**
 * Flat anti-aliased figures and lettering, drawn in order with one call: the display over the picture, or paint on a
 * solid. The origin is at the top left, y runs down, and the unit is the caller's.
 */
public final class Sketch {
    /** Of each figure: centre and axis; half size, rounding and outline; colour. */
    public static final int ATTRIBUTES = 3;

    private static final double FILLED = 0;

    private final Instances figures = new Instances(ATTRIBUTES);
    private final double width;
    private final double height;

    /** An empty sheet of this size. */
    public Sketch(double width, double height) {
        this.width = width;
        this.height = height;
    }

    public double width() {
        return width;
    }

    public double height() {
        return height;
    }

    /** Each is a rounded rectangle, turned and perhaps hollow. */
    public Instances figures() {
        return figures;
    }

    /** A filled rectangle about a centre, with corners of radius {@code rounding}. */
    public void box(double x, double y, double halfWidth, double halfHeight, double rounding, Colour colour) {
        figures.put(x, y, 1, 0).put(halfWidth, halfHeight, rounding, FILLED).put(colour);
    }

    public void disc(double x, double y, double radius, Colour colour) {
        box(x, y, radius, radius, radius, colour);
    }

    /** A circle whose line lies inside the radius. */
    public void ring(double x, double y, double radius, double thickness, Colour colour) {
        figures.put(x, y, 1, 0).put(radius, radius, radius, thickness).put(colour);
    }

    /** A line with round ends. */
    public void line(double x0, double y0, double x1, double y1, double thickness, Colour colour) {
        double angle = Math.atan2(y1 - y0, x1 - x0);
        double radius = thickness / 2;
        figures.put((x0 + x1) / 2, (y0 + y1) / 2, Math.cos(angle), Math.sin(angle))
                .put(Math.hypot(x1 - x0, y1 - y0) / 2 + radius, radius, radius, FILLED)
                .put(colour);
    }

    /** One line of capitals about a centre, {@code size} tall. A character that the font lacks is left blank. */
    public void text(String text, double x, double y, double size, Colour colour) {
        double unit = size / StrokeFont.HEIGHT;
        double left = x - textWidth(text, size) / 2;
        double top = y - size / 2;
        for (int i = 0; i < text.length(); i++) {
            for (StrokeFont.Stroke stroke : StrokeFont.strokes(text.charAt(i))) {
                line(
                        left + unit * stroke.x0(),
                        top + unit * stroke.y0(),
                        left + unit * stroke.x1(),
                        top + unit * stroke.y1(),
                        unit * StrokeFont.WEIGHT,
                        colour);
            }
            left += unit * StrokeFont.ADVANCE;
        }
    }

    /** How wide {@link #text} draws it. */
    public static double textWidth(String text, double size) {
        return size / StrokeFont.HEIGHT * ((text.length() - 1) * StrokeFont.ADVANCE + StrokeFont.WIDTH);
    }
}
