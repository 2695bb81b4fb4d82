package dev.firn.viewer;

import dev.firn.cli.BadInputException;
import dev.firn.cli.OutputFile;
import dev.firn.viewer.gl.Picture;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A folder of pictures, each written whole or not at all. */
final class PngFolder {
    private final Path folder;

    /** Makes the folder if it is missing. */
    PngFolder(Path folder) {
        this.folder = folder;
        // Or macOS starts AWT's event loop, which fights with GLFW's for the main thread.
        System.setProperty("java.awt.headless", "true");
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw refusal(folder, e);
        }
    }

    /** Writes {@code door-0120.png} for the scene {@code levels/door.json} at tick 120. */
    Path write(String scene, int tick, Picture picture) {
        String stem = new File(scene).getName().replaceFirst("(?<=.)\\.[^.]*$", "");
        return write(String.format(Locale.ROOT, "%s-%04d", stem, tick), picture);
    }

    Path write(String name, Picture picture) {
        Path file = folder.resolve(name + ".png");
        OutputFile.writeBytes(file, out -> out.write(encode(picture)));
        return file;
    }

    private static byte[] encode(Picture picture) throws IOException {
        BufferedImage image = new BufferedImage(picture.width(), picture.height(), BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                image.setRGB(x, y, picture.rgb(x, y));
            }
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        }
        return bytes.toByteArray();
    }

    private static BadInputException refusal(Path path, IOException e) {
        String reason = e instanceof FileSystemException refused ? refused.getReason() : e.getMessage();
        if (e instanceof FileAlreadyExistsException) {
            reason = "it is not a folder";
        } else if (e instanceof AccessDeniedException) {
            reason = "permission denied";
        }
        return new BadInputException("cannot write to " + path + (reason == null ? "" : ": " + reason), e);
    }
}
