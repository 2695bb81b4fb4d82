package dev.firn.cli;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import org.jspecify.annotations.Nullable;

/** Writes a UTF-8 file whole or not at all, so that a failed or interrupted command leaves the old one as it was. */
public final class OutputFile {
    public interface Contents {
        void writeTo(Writer out) throws IOException;
    }

    private OutputFile() {}

    public static void write(Path file, Contents contents) {
        if (Files.isDirectory(file)) {
            throw new BadInputException("cannot write " + file + ": it is a folder");
        }
        try {
            if (isStream(file)) {
                try (Writer out = Files.newBufferedWriter(file, StandardOpenOption.APPEND)) {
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

    /** A pipe, a terminal, or a name for a file that is already open: these are written to, never replaced. */
    private static boolean isStream(Path file) {
        boolean descriptor = file.startsWith("/dev/fd") || file.toString().startsWith("/dev/std");
        return descriptor || (Files.exists(file) && !Files.isRegularFile(file));
    }

    private static void replace(Path file, Contents contents) throws IOException {
        boolean existed = Files.exists(file);
        if (existed && !Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        // Not Files.createTempFile, which would leave the result readable by its owner alone.
        Path draft = file.resolveSibling(".firn-" + ProcessHandle.current().pid() + "-" + System.nanoTime() + ".tmp");
        draft.toFile().deleteOnExit();
        try {
            try (Writer out = Files.newBufferedWriter(draft, StandardOpenOption.CREATE_NEW)) {
                PosixFileAttributeView permissions = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
                if (existed && permissions != null) {
                    permissions.setPermissions(Files.getPosixFilePermissions(file));
                }
                contents.writeTo(out);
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
