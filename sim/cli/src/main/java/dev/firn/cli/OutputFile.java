package dev.firn.cli;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import org.jspecify.annotations.Nullable;

/** Writes a file whole or not at all, so that a failed or interrupted command leaves the old one as it was. */
public final class OutputFile {
    public interface Contents {
        void writeTo(Writer out) throws IOException;
    }

    public interface Bytes {
        void writeTo(OutputStream out) throws IOException;
    }

    private OutputFile() {}

    /** In UTF-8, with a question mark for half of a surrogate pair. */
    public static void write(Path file, Contents contents) {
        writeBytes(file, out -> {
            Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
            contents.writeTo(text);
            text.flush();
        });
    }

    public static void writeBytes(Path file, Bytes contents) {
        if (Files.isDirectory(file)) {
            throw new BadInputException("cannot write " + file + ": it is a folder");
        }
        try {
            if (isStream(file)) {
                try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.APPEND)) {
                    contents.writeTo(out);
                }
            } else {
                replace(Files.exists(file) ? file.toRealPath() : file, contents);
            }
        } catch (IOException e) {
            throw new BadInputException("cannot write " + file + ": " + reason(e), e);
        }
    }

    /** Refuses an option's file if it is, under any name, one that the command reads. */
    static void refuseOverwriting(String option, @Nullable Path output, Path input, String what) throws IOException {
        if (output != null
                && Files.isRegularFile(output)
                && Files.isRegularFile(input)
                && Files.isSameFile(output, input)) {
            throw new BadInputException(option + " " + output + " would overwrite " + what + "; choose another name");
        }
    }

    /** Refuses two options that name one file, of which only the last would be left. */
    static void refuseSharing(String option, @Nullable Path file, String otherOption, @Nullable Path other)
            throws IOException {
        if (file == null || other == null || isStream(file)) {
            return;
        }
        if (file.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize())
                || (Files.exists(file) && Files.exists(other) && Files.isSameFile(file, other))) {
            throw new BadInputException(option + " and " + otherOption + " both name " + file + "; choose two names");
        }
    }

    /** A pipe, a terminal, or a name for a file that is already open: these are written to, never replaced. */
    static boolean isStream(Path file) {
        boolean descriptor = file.startsWith("/dev/fd") || file.toString().startsWith("/dev/std");
        return descriptor || (Files.exists(file) && !Files.isRegularFile(file));
    }

    /** Call it before a long run, so that a bad name does not waste that. */
    static void makeFolder(String option, Path folder) {
        try {
            Files.createDirectories(folder.toAbsolutePath());
        } catch (IOException e) {
            throw new BadInputException(option + " " + folder + " is not a folder, and cannot be made one", e);
        }
    }

    private static void replace(Path file, Bytes contents) throws IOException {
        boolean existed = Files.exists(file);
        if (existed && !Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        // Not Files.createTempFile, which would leave the result readable by its owner alone.
        Path draft = file.resolveSibling(".firn-" + ProcessHandle.current().pid() + "-" + System.nanoTime() + ".tmp");
        draft.toFile().deleteOnExit();
        try {
            try (FileChannel out = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                PosixFileAttributeView permissions = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
                if (existed && permissions != null) {
                    permissions.setPermissions(Files.getPosixFilePermissions(file));
                }
                contents.writeTo(Channels.newOutputStream(out));
                // Flush before the rename, or a power cut could leave an empty file under the new name.
                out.force(false);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static String reason(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "its folder does not exist";
        }
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        return String.valueOf(e instanceof FileSystemException refusal ? refusal.getReason() : e.getMessage());
    }
}
