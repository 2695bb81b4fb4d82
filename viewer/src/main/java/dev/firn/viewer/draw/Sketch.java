package dev.firn.viewer.draw;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Anti-aliased 2D shapes and text, drawn in order by one draw call, as the HUD or as the texture of a
 * solid. The origin is at the top left, y runs down, and the unit is the caller's.
 */
public final class Sketch {
    /**
     * Of each figure: centre and axis; half size, rounding and outline; colour; and for a glyph, its centre in the atlas,
     * the size of a texel and its weight.
     */
    public static final int ATTRIBUTES = 4;

    private static final double FILLED = 0;
    private static final double PANEL_TEXT = 9;
    private static final double PANEL_PITCH = 16;

    private final Instances figures = new Instances(ATTRIBUTES);
    private final List<Font.Glyph> glyphs = new ArrayList<>();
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

    /** Each is a glyph, or a rounded rectangle that may be rotated and hollow. */
    public Instances figures() {
        return figures;
    }

    /** The glyphs that its figures need in the atlas. */
    public List<Font.Glyph> glyphs() {
        return Collections.unmodifiableList(glyphs);
    }

    /** A filled rectangle about a centre, with corners of radius {@code rounding}. */
    public void box(double x, double y, double halfWidth, double halfHeight, double rounding, Colour colour) {
        figures.put(x, y, 1, 0)
                .put(halfWidth, halfHeight, rounding, FILLED)
                .put(colour)
                .put(0, 0, 0, 0);
    }

    public void disc(double x, double y, double radius, Colour colour) {
        box(x, y, radius, radius, radius, colour);
    }

    /** A circle whose line lies inside the radius. */
    public void ring(double x, double y, double radius, double thickness, Colour colour) {
        figures.put(x, y, 1, 0)
                .put(radius, radius, radius, thickness)
                .put(colour)
                .put(0, 0, 0, 0);
    }

    /** A line with round ends. */
    public void line(double x0, double y0, double x1, double y1, double thickness, Colour colour) {
        double angle = Math.atan2(y1 - y0, x1 - x0);
        double radius = thickness / 2;
        figures.put((x0 + x1) / 2, (y0 + y1) / 2, Math.cos(angle), Math.sin(angle))
                .put(Math.hypot(x1 - x0, y1 - y0) / 2 + radius, radius, radius, FILLED)
                .put(colour)
                .put(0, 0, 0, 0);
    }

    /**
     * One line of text about a centre. A character that the font lacks is drawn as a box.
     *
     * @param size the height of a capital
     */
    public void text(String text, double x, double y, double size, Colour colour) {
        text(text, x, y, size, 0, colour);
    }

    /** The same in bold: each outline moves out by {@code weight}, which is at most a tenth of the size. */
    void text(String text, double x, double y, double size, double weight, Colour colour) {
        Font.Line line = Font.ROBOTO.layOut(text);
        double texel = size / Font.CAP_HEIGHT;
        for (Font.Placed placed : line.glyphs()) {
            glyph(placed.glyph(), x + texel * (placed.pen() - line.width() / 2), y + size / 2, texel, weight, colour);
        }
    }

    private void glyph(Font.Glyph glyph, double pen, double baseline, double texel, double weight, Colour colour) {
        if (glyph.width() > 0) {
            double halfWidth = glyph.width() / 2.0;
            double halfHeight = glyph.height() / 2.0;
            glyphs.add(glyph);
            // The quad ends at the centres of the outer texels, so that filtering reads nothing beyond the image.
            figures.put(pen + texel * (glyph.left() + halfWidth), baseline + texel * (glyph.top() + halfHeight), 1, 0)
                    .put(texel * (halfWidth - 0.5), texel * (halfHeight - 0.5), 0, FILLED)
                    .put(colour)
                    .put(glyph.atlasX() + halfWidth, glyph.atlasY() + halfHeight, texel, weight);
        }
    }

    /** Like {@link #text}, but starting at x. */
    public void textFrom(String text, double x, double y, double size, Colour colour) {
        text(text, x + textWidth(text, size) / 2, y, size, colour);
    }

    /** Lines of text on a dark panel whose top left corner is given. A tab starts a second column. */
    public void panel(List<String> lines, double left, double top, Colour colour) {
        double size = PANEL_TEXT;
        double pitch = PANEL_PITCH;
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

    /** A panel of one column, by the middle of its lower edge. */
    public void panelAbove(List<String> lines, double x, double bottom, Colour colour) {
        double widest = lines.stream()
                .mapToDouble(line -> textWidth(line, PANEL_TEXT))
                .max()
                .orElse(0);
        panel(lines, x - widest / 2 - 10, bottom - PANEL_PITCH * lines.size() - 10, colour);
    }

    /** How wide {@link #text} draws it. */
    public static double textWidth(String text, double size) {
        return size / Font.CAP_HEIGHT * Font.ROBOTO.layOut(text).width();
    }
}
