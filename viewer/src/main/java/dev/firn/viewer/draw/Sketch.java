package dev.firn.viewer.draw;

import java.util.List;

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

    /** Like {@link #text}, but starting at x. */
    public void textFrom(String text, double x, double y, double size, Colour colour) {
        text(text, x + textWidth(text, size) / 2, y, size, colour);
    }

    /** Lines of text on a dark panel whose top left corner is given. A tab starts a second column. */
    public void panel(List<String> lines, double left, double top, Colour colour) {
        double size = 8;
        double pitch = 15;
        double indent = lines.stream()
                .filter(line -> line.contains("\t"))
                .mapToDouble(line -> textWidth(line.substring(0, line.indexOf('\t')), size) + 16)
                .max()
                .orElse(0);
        double widest = lines.stream()
                .mapToDouble(line ->
                        (line.contains("\t") ? indent : 0) + textWidth(line.substring(line.indexOf('\t') + 1), size))
                .max()
                .orElse(0);
        double tall = pitch * lines.size() + 10;
        box(
                left + widest / 2 + 10,
                top + tall / 2,
                widest / 2 + 10,
                tall / 2,
                6,
                Colour.of(0x0b0f17).withAlpha(0.8));
        for (int i = 0; i < lines.size(); i++) {
            String[] cells = lines.get(i).split("\t", 2);
            for (int cell = 0; cell < cells.length; cell++) {
                textFrom(cells[cell], left + 10 + cell * indent, top + 5 + pitch * (i + 0.5), size, colour);
            }
        }
    }

    /** How wide {@link #text} draws it. */
    public static double textWidth(String text, double size) {
        return size / StrokeFont.HEIGHT * ((text.length() - 1) * StrokeFont.ADVANCE + StrokeFont.WIDTH);
    }
}
