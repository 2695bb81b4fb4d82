package dev.firn.viewer;

import dev.firn.cli.MatchOptions;
import dev.firn.hockey.Match;
import dev.firn.hockey.MatchSettings;
import dev.firn.hockey.model.Rule;
import dev.firn.hockey.model.Side;
import dev.firn.hockey.model.Tactics;
import dev.firn.viewer.draw.Captions;
import dev.firn.viewer.draw.Menu;
import dev.firn.viewer.draw.Menu.Row;
import dev.firn.viewer.draw.Sketch;
import dev.firn.viewer.hockey.MatchShow;
import dev.firn.viewer.hockey.RinkShow;
import dev.firn.viewer.input.Seats;
import dev.firn.viewer.sound.Speaker;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/** The menus of a match: its options, the choice of a new game, and the question before a person's game is lost. */
final class MatchMenus {
    private static final List<Integer> ROSTERS = List.of(1, 2, 3, 4, 5);
    private static final List<Integer> MINUTES = List.of(3, 5, 10, 20, 60);
    private static final List<Boolean> EITHER = List.of(true, false);

    private enum Level {
        EASY,
        NORMAL,
        HARD;

        Tactics tactics() {
            return switch (this) {
                case EASY -> Tactics.EASY;
                case NORMAL -> Tactics.NORMAL;
                case HARD -> Tactics.HARD;
            };
        }
    }

    private final ShowClock clock;
    private final Seats seats;
    private final Speaker speaker;
    private final Runnable quit;

    /** The one on top is shown, and Esc goes back to the one under it. */
    private final Deque<Menu> open = new ArrayDeque<>();

    private @Nullable Menu quitQuestion;
    private Side side = Side.HOME;
    private Level level = Level.EASY;
    private int roster = 5;
    private int minutes = MatchOptions.PEOPLES_SECONDS / 60;

    MatchMenus(ShowClock clock, Seats seats, Speaker speaker, Runnable quit) {
        this.clock = clock;
        this.seats = seats;
        this.speaker = speaker;
        this.quit = quit;
    }

    boolean isOpen() {
        return !open.isEmpty();
    }

    void draw(Sketch display) {
        if (isOpen()) {
            open.element().draw(display);
        }
    }

    /** Returns whether the key was theirs, as every key is while one is open. */
    boolean key(int key) {
        Menu menu = open.peek();
        if (menu == null) {
            if (key == GLFW.GLFW_KEY_ESCAPE && clock.show() instanceof RinkShow) {
                openMain();
            }
            return isOpen();
        }
        switch (key) {
            case GLFW.GLFW_KEY_UP, GLFW.GLFW_KEY_W -> menu.point(-1);
            case GLFW.GLFW_KEY_DOWN, GLFW.GLFW_KEY_S -> menu.point(1);
            case GLFW.GLFW_KEY_LEFT, GLFW.GLFW_KEY_A -> menu.turn(-1);
            case GLFW.GLFW_KEY_RIGHT, GLFW.GLFW_KEY_D -> menu.turn(1);
            case GLFW.GLFW_KEY_ENTER, GLFW.GLFW_KEY_KP_ENTER, GLFW.GLFW_KEY_SPACE -> menu.choose();
            case GLFW.GLFW_KEY_ESCAPE -> open.pop();
            default -> {}
        }
        return true;
    }

    /** The window's own button was pressed. A second press answers the question. */
    void askToQuit() {
        if (isOpen() && open.element().equals(quitQuestion)) {
            quit.run();
        } else {
            ask("Quit this game?", "Quit", quit);
            quitQuestion = open.peek();
        }
    }

    /** Does something that ends the present game, once the person has agreed if they have one to lose. */
    void ask(String question, String answer, Runnable action) {
        Runnable agreed = () -> {
            open.clear();
            action.run();
        };
        if (clock.show() instanceof RinkShow show && show.isUnderWay()) {
            open.push(new Menu(
                    question, List.of(Row.command("Go on playing", open::clear), Row.command(answer, agreed))));
        } else {
            agreed.run();
        }
    }

    void openNewGame(Playback playback) {
        open.push(new Menu(
                "New game",
                List.of(
                        Row.command(
                                "Start", () -> ask("Give up this game?", "Start the new one", () -> start(playback))),
                        Row.choice("Side", List.of(Side.values()), () -> side, next -> side = next, Captions::heading),
                        Row.choice(
                                "Opponents",
                                List.of(Level.values()),
                                () -> level,
                                next -> level = next,
                                Captions::heading),
                        Row.choice(
                                "Roster", ROSTERS, () -> roster, next -> roster = next, size -> size + " on " + size),
                        Row.choice(
                                "Length",
                                MINUTES,
                                () -> minutes,
                                next -> minutes = next,
                                length -> length + " minutes"))));
    }

    private void openMain() {
        List<Row> rows = new ArrayList<>(List.of(Row.command("Resume", open::clear)));
        if (clock instanceof Playback playback) {
            rows.add(Row.command("New game", () -> openNewGame(playback)));
            rows.add(Row.command("Restart", () -> ask("Restart this game?", "Restart", playback::restart)));
        }
        rows.add(Row.choice(
                "Control",
                EITHER,
                seats::followsPuck,
                seats::setFollowsPuck,
                on -> on ? "Follows the puck" : "Switched by hand"));
        rows.add(Row.choice("Sound", EITHER, speaker::isOn, speaker::setOn, on -> on ? "On" : "Off"));
        rows.add(Row.command("Quit", this::askToQuit));
        open.push(new Menu("Firn hockey", rows));
    }

    /** A whole game between bots, with a match's rules and present magnetism, and the next seed. */
    static MatchSettings sequelTo(Match match) {
        MatchSettings before = match.settings();
        MatchSettings settings = MatchSettings.defaults()
                .withSeed(before.seed() + 1)
                .withMagnetism(match.magnetism())
                .withExecutor(before.executor());
        for (Rule rule : Rule.values()) {
            settings = settings.withRule(rule, before.hasRule(rule));
        }
        return settings;
    }

    private void start(Playback playback) {
        MatchSettings settings = sequelTo(((RinkShow) playback.show()).match())
                .withPerTeam(roster)
                .withSeconds(60 * minutes)
                .withTactics(side, Tactics.NORMAL)
                .withTactics(side.opponent(), level.tactics());
        Side chosen = side;
        playback.open(() -> new MatchShow(Match.create(settings), chosen));
        playback.resume();
        seats.setPlaying(0, true);
    }
}
