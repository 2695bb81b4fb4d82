package dev.firn.viewer.show;

import dev.firn.physics.Body;
import dev.firn.physics.BodyType;
import dev.firn.scenes.Scene;
import dev.firn.scenes.play.Placard;
import dev.firn.viewer.draw.Colour;
import dev.firn.viewer.draw.Frame;
import dev.firn.viewer.draw.Sketch;
import dev.firn.viewer.figure.Motion;
import org.joml.Vector2f;
import org.joml.Vector3d;

/** Writes the names of a scene's joints and of its bodies that are not static, each above its place, and its placards. */
final class Labels {
    private static final Colour BODY = Colour.of(0x10151d).withAlpha(0.6);
    private static final Colour JOINT = Colour.of(0x9c1626).withAlpha(0.8);
    private static final double SIZE = 8;
    private static final double LIFT = 22;

    private Labels() {}

    static void draw(Scene scene, Poses poses, Frame frame) {
        scene.namedBodies().forEach((name, body) -> {
            if (poses.has(body) && body.type() != BodyType.STATIC) {
                write(name, poses.blend(body, body.centerOfMass(new Vector3d())), BODY, frame);
            }
        });
        scene.namedJoints().forEach((name, joint) -> {
            Body body = joint.isValid() ? joint.bodyA() : null;
            if (joint.isValid() && poses.has(body)) {
                write(name, poses.blend(body, joint.anchorA(new Vector3d())), JOINT, frame);
            }
        });
    }

    static void draw(Placard placard, Frame frame) {
        Vector2f at = frame.onDisplay(Motion.joml(placard.place()));
        if (at != null) {
            frame.display().panelAbove(placard.lines().get(), at.x, at.y, Colour.WHITE);
        }
    }

    private static void write(String name, Vector3d place, Colour ground, Frame frame) {
        Vector2f at = frame.onDisplay(place);
        if (at != null) {
            frame.display().box(at.x, at.y - LIFT, Sketch.textWidth(name, SIZE) / 2 + SIZE, SIZE, SIZE, ground);
            frame.display().text(name, at.x, at.y - LIFT, SIZE, Colour.WHITE);
        }
    }
}
