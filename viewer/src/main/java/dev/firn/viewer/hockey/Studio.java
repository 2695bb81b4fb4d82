package dev.firn.viewer.hockey;

import dev.firn.hockey.Match;
import dev.firn.hockey.MatchSettings;
import dev.firn.hockey.Situation;
import dev.firn.hockey.model.Action;
import dev.firn.hockey.model.Footing;
import dev.firn.hockey.model.Intent;
import dev.firn.hockey.model.Player;
import dev.firn.hockey.model.Rink;
import dev.firn.hockey.model.Side;
import dev.firn.physics.math.Transform;
import dev.firn.scenes.CameraHint;
import dev.firn.viewer.draw.Colour;
import dev.firn.viewer.draw.Frame;
import dev.firn.viewer.draw.Lighting;
import dev.firn.viewer.draw.Shading;
import dev.firn.viewer.figure.Motion;
import dev.firn.viewer.figure.SkinPainter;
import dev.firn.viewer.mesh.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** A sheet of skater and goalie poses, each taken from a staged moment of a real match. */
public final class Studio {
    public static final CameraHint CAMERA = new CameraHint(0, 9.2, 11.2, 0, -0.3, 0.6);
    public static final Lighting LIGHT = new Lighting(
            new Vector3f(-0.4f, 0.9f, 0.6f).normalize(), 0.55f, 0.55f, Colour.of(0xc9d6e2), Colour.of(0xe3eaf0));

    private static final int COLUMNS = 6;
    private static final double[] ROW_DEPTHS = {-7.5, -2.6, 1.4, 4.7};
    private static final int SKATER = 0;
    private static final int RIVAL = 2;
    private static final double NET = Rink.GOAL_LINE;

    private final List<Figure> figures = new ArrayList<>();
    private final List<String> names = new ArrayList<>();

    public Studio() {
        skater("glide", 30, frame -> new Intent());
        skater("stride", 46, frame -> new Intent().move(1, 0));
        skater("hustle", 44, frame -> new Intent().move(1, 0).hustle(1));
        skater("bank", 30, frame -> new Intent().move(0, -1));
        skater("stop", 20, frame -> new Intent().stop(true));
        skater("backhand", 30, frame -> new Intent().handle(1));
        skater("wind-up", 40, frame -> new Intent().action(Action.WIND_UP));
        skater("shot", 50, frame -> new Intent().action(frame < 40 ? Action.WIND_UP : Action.SHOOT));
        skater("pass", 10, frame -> new Intent().action(Action.PASS));
        skater("backward", 50, frame -> new Intent().move(1, 0).backward(true));
        skater(
                "crossover",
                44,
                frame -> new Intent()
                        .move(frame < 20 ? 1 : 0, frame < 20 ? 0 : -1)
                        .hustle(0.3));
        skater("block", 20, frame -> new Intent().action(Action.BLOCK));
        hit("stagger", 5, Footing.STAGGERED, 9);
        hit("knockdown", 7, Footing.DOWN, 60);
        hit("getting up", 7, Footing.RISING, 48);
        goalie("ready", 5, new Situation().puck(10, 0, 0));
        goalie("shuffle", 20, new Situation().puck(NET - 5, 0, -2).puckVelocity(0, 0, 12));
        goalie("butterfly", 26, new Situation().puck(NET - 14, 0, 0).puckVelocity(28, 0, 0));
        goalie("glove", 21, new Situation().puck(NET - 13, 0, 0).puckVelocity(30, 4.9, 2.2));
        goalie("blocker", 22, new Situation().puck(NET - 13, 0, 0).puckVelocity(30, 4.9, -2.2));
        goalie("post", 20, new Situation().puck(NET + 0.5, 0, 3));
        goalie("poke", 12, new Situation().skater(SKATER, NET - 3.7, 0.5, 0, 0).carrier(SKATER));
        goalie("kick", 19, new Situation().puck(NET - 13, 0, 0).puckVelocity(30, 0, 1.9));
        goalie("cover", 13, new Situation().puck(NET - 1.3, 0, 0.1));
    }

    public void draw(Frame frame) {
        SkinPainter painter = new SkinPainter();
        frame.solids().add(Form.box(30, 0.5, 30), new Vector3d(0, -0.5, 0), Shading.plain(Colour.of(0xeef3f8), 0.1));
        for (int i = 0; i < figures.size(); i++) {
            figures.get(i).draw(1, painter, frame.solids());
            Vector2f at = frame.onDisplay(Motion.joml(place(i).position).add(0, 0, 1.4));
            if (at != null) {
                frame.display().text(names.get(i), at.x, at.y, 10, Colour.of(0x1b2230));
            }
        }
        painter.flush(frame.solids());
    }

    private void skater(String name, int frames, IntFunction<Intent> intent) {
        Match match = staged(new Situation().skater(SKATER, -10, 0, 5, 0).carrier(SKATER));
        IntStream.range(0, frames).forEach(frame -> step(match, intent.apply(frame)));
        keep(name, match, match.skaters().get(SKATER));
    }

    private void hit(String name, double speed, Footing footing, int frames) {
        Match match = staged(new Situation()
                .skater(SKATER, -1, 0, speed, 0)
                .skater(RIVAL, 0, 0, 0, 0)
                .facing(RIVAL, 0, 1)
                .puck(0, 0, -3));
        Player victim = match.skaters().get(RIVAL);
        for (int held = 0; held < frames && match.frame() < 600; held += victim.footing() == footing ? 1 : 0) {
            step(match, new Intent());
        }
        keep(name, match, victim);
    }

    private void goalie(String name, int frames, Situation situation) {
        Match match = staged(situation);
        IntStream.range(0, frames).forEach(frame -> step(match, new Intent()));
        keep(name, match, match.goalie(Side.AWAY));
    }

    private void keep(String name, Match match, Player player) {
        Figure figure = new Figure(player);
        Transform place = place(figures.size());
        place.rotation.setAxisAngle(0, 1, 0, player.isGoalie() ? 0 : -0.9);
        figure.standIn(match, place);
        figures.add(figure);
        names.add(name);
    }

    private static Transform place(int index) {
        Transform place = new Transform();
        int row = index / COLUMNS;
        place.position.set((3 - 0.3 * row) * (index % COLUMNS - (COLUMNS - 1) / 2.0), 0, ROW_DEPTHS[row]);
        return place;
    }

    private static Match staged(Situation situation) {
        Match match = Match.create(MatchSettings.defaults().withPerTeam(1));
        match.arrange(situation);
        return match;
    }

    private static void step(Match match, Intent intent) {
        match.step(new Intent[] {intent, new Intent(), new Intent(), new Intent()});
    }
}
