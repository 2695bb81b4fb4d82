package dev.firn.recording;

import dev.firn.net.Simulation;
import dev.firn.physics.executor.TickExecutor;
import dev.firn.physics.stream.FieldWriter;
import dev.firn.physics.stream.Fields;
import dev.firn.scenes.SceneDef;
import dev.firn.scenes.SceneFiles;
import dev.firn.scenes.catalog.Scenes;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A built-in scene, or a scene file together with the bytes of every file that was read to open it. */
public final class SceneSubject implements Subject {
    private final String name;
    private final Map<String, ByteArrayOutputStream> files = new TreeMap<>();
    private final SceneDef def;

    private SceneSubject(String nameOrPath, boolean keepsBytes) {
        name = portable(nameOrPath);
        def = Scenes.open(nameOrPath, file -> openAndNote(file, keepsBytes));
    }

    /** Opens a recorded scene without touching the disk. */
    SceneSubject(Fields fields) {
        name = fields.text("name");
        fields.forEach("files", file -> keep(file.text("path")).writeBytes(file.bytes("bytes")));
        def = Scenes.open(name, this::openKept);
    }

    /** Opens a scene from the disk, as {@link Scenes#open(String)} does, and notes only the names of its files. */
    public static SceneSubject open(String nameOrPath) {
        return new SceneSubject(nameOrPath, false);
    }

    /** Like {@link #open}, and keeps the bytes that {@link #fields} needs. */
    public static SceneSubject openToRecord(String nameOrPath) {
        return new SceneSubject(nameOrPath, true);
    }

    public SceneDef def() {
        return def;
    }

    /** The files that the scene was read from. */
    public List<Path> files() {
        return files.keySet().stream().map(Path::of).toList();
    }

    @Override
    public String title() {
        return def.name();
    }

    @Override
    public Simulation<?> start(TickExecutor executor) {
        return new SceneSimulation(def.build(settings -> settings.withExecutor(executor)));
    }

    @Override
    public FieldWriter fields() {
        List<FieldWriter> records = files.entrySet().stream()
                .map(file -> new FieldWriter()
                        .putText("path", file.getKey())
                        .putBytes("bytes", file.getValue().toByteArray()))
                .toList();
        return new FieldWriter().putText("name", name).putRecords("files", records);
    }

    private ByteArrayOutputStream keep(String path) {
        ByteArrayOutputStream copy = new ByteArrayOutputStream();
        files.put(path, copy);
        return copy;
    }

    /** Copies only the bytes that the reader consumes, so the reader's size limits also bound the copy. */
    private InputStream openAndNote(Path file, boolean keepsBytes) throws IOException {
        InputStream source = SceneFiles.DISK.open(file);
        ByteArrayOutputStream copy = keep(portable(file.toString()));
        if (!keepsBytes) {
            return source;
        }
        return new FilterInputStream(source) {
            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
            }

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                int count = in.read(into, offset, length);
                copy.write(into, offset, Math.max(0, count));
                return count;
            }
        };
    }

    private InputStream openKept(Path file) throws IOException {
        ByteArrayOutputStream kept = files.get(portable(file.toString()));
        if (kept == null) {
            throw new NoSuchFileException(file.toString());
        }
        return new ByteArrayInputStream(kept.toByteArray());
    }

    private static String portable(String path) {
        return path.replace(File.separatorChar, '/');
    }
}
