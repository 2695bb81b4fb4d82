import org.jspecify.annotations.NullMarked;

/** {@code firn play}, {@code firn view} and {@code firn capture}, and the window of a network match. */
@NullMarked
module dev.firn.viewer {
    requires dev.firn.cli;
    requires java.desktop;
    requires org.lwjgl.glfw;
    requires org.lwjgl.openal;
    requires org.lwjgl.opengl;
    requires org.lwjgl.sdl;
    requires org.lwjgl.stb;
    requires static org.jspecify;

    opens dev.firn.viewer to
            info.picocli;

    provides dev.firn.cli.ExtraCommand with
            dev.firn.viewer.PlayCommand,
            dev.firn.viewer.ViewCommand,
            dev.firn.viewer.CaptureCommand;
    provides dev.firn.cli.NetWindow with
            dev.firn.viewer.NetViewer;
}
