package dev.firn.viewer.camera;

import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/**
 * One frame's camera. Everything that reaches the GPU is relative to {@code eye}, subtracted in doubles, so a scene
 * far from the origin draws without jitter.
 *
 * @param eye the camera's position in the world
 * @param target the point at the middle of the picture, round which shadows are sharp
 * @param width the picture's width in pixels
 * @param height the picture's height in pixels
 */
public record View(Vector3dc eye, Vector3dc target, int width, int height) {
    /** The tangent of half the vertical field of view (45°). */
    private static final double HALF_HEIGHT = Math.tan(Math.toRadians(22.5));

    /** A picture narrower than this sees further up and down, so that it loses nothing at the sides. */
    private static final double FRAMED_ASPECT = 16.0 / 9;

    /** The near plane as a share of the distance, which gives a puck and a mountain the same depth precision. */
    private static final double NEAR = 0.01;

    /** From the eye to the target, in metres. */
    public double distance() {
        return eye.distance(target);
    }

    /** The same, with the eye moved in if it is further than this from the target. */
    public View within(double metres) {
        return metres >= distance()
                ? this
                : new View(target.lerp(eye, metres / distance(), new Vector3d()), target, width, height);
    }

    /** Takes a position relative to the eye to clip space. There is no far plane. */
    public Matrix4f toClip() {
        float fieldOfView = (float) (2 * Math.atan(halfHeight()));
        Vector3f forward = new Vector3f().set(target.sub(eye, new Vector3d()).normalize());
        return new Matrix4f()
                .perspective(fieldOfView, (float) width / height, (float) (NEAR * distance()), Float.POSITIVE_INFINITY)
                .lookAlong(forward, new Vector3f(0, 1, 0));
    }

    /** The pixel that a point falls on, from the top left corner; null if the point is behind the camera. */
    public @Nullable Vector2f pixelOf(Vector3dc point) {
        return pixelOf(point, toClip());
    }

    /** The unit vector from the eye through a point of the picture, given in shares of its width and height from the top left. */
    public Vector3d ray(double across, double down) {
        Vector3d forward = target.sub(eye, new Vector3d()).normalize();
        Vector3d right = forward.cross(0, 1, 0, new Vector3d()).normalize();
        Vector3d up = right.cross(forward, new Vector3d());
        return forward.fma((2 * across - 1) * halfHeight() * width / height, right)
                .fma((1 - 2 * down) * halfHeight(), up)
                .normalize();
    }

    /** For many points, with {@link #toClip} worked out once. */
    public @Nullable Vector2f pixelOf(Vector3dc point, Matrix4f toClip) {
        Vector4f clip = clipOf(point, toClip);
        return clip.z < -clip.w ? null : pixelOf(clip);
    }

    /** The pixel at which a line ends on its way to {@code end}, or is cut by the near plane. Null if all of it is behind that. */
    public @Nullable Vector2f endOf(Vector3dc end, Vector3dc otherEnd, Matrix4f toClip) {
        Vector4f clip = clipOf(end, toClip);
        float depth = clip.z + clip.w;
        if (depth >= 0) {
            return pixelOf(clip);
        }
        Vector4f other = clipOf(otherEnd, toClip);
        float otherDepth = other.z + other.w;
        return otherDepth < 0 ? null : pixelOf(clip.lerp(other, depth / (depth - otherDepth)));
    }

    private Vector4f clipOf(Vector3dc point, Matrix4f toClip) {
        return toClip.transform(new Vector4f(new Vector3f().set(point.sub(eye, new Vector3d())), 1));
    }

    private Vector2f pixelOf(Vector4f clip) {
        return new Vector2f((1 + clip.x / clip.w) * width / 2, (1 - clip.y / clip.w) * height / 2);
    }

    /** How many metres the picture's height spans at the depth of the target. */
    public double span() {
        return 2 * halfHeight() * distance();
    }

    private double halfHeight() {
        return HALF_HEIGHT * Math.max(1, FRAMED_ASPECT * height / width);
    }
}
