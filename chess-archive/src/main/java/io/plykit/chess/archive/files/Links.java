package io.plykit.chess.archive.files;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Follows symbolic links to the file that is written through them. */
public final class Links {
    /** As many as Linux follows. */
    private static final int MOST_LINKS = 40;

    /** Where Linux and macOS show this process's open files, once the links to those folders have been followed. */
    private static final Pattern DESCRIPTOR =
            Pattern.compile("(?:/dev|/proc/" + ProcessHandle.current().pid() + "(?:/task/\\d+)?)/fd/(\\d{1,9})");

    private Links() {}

    /**
     * The absolute path that a path leads to, whether or not a file is there yet. It stops at one of this process's
     * open files, such as {@code /dev/stdout} leads to, since the name of the file behind that is not what was meant.
     */
    public static Path target(Path path) throws IOException {
        Path step = path.toAbsolutePath();
        for (int links = 0; links <= MOST_LINKS; links++) {
            Path name = step.getFileName();
            step = name == null ? step : HiddenFiles.folderOf(step).toRealPath().resolve(name);
            if (!Files.isSymbolicLink(step) || descriptor(step).isPresent()) {
                return step;
            }
            step = step.resolveSibling(Files.readSymbolicLink(step));
        }
        throw new FileSystemException(path.toString(), null, "too many levels of symbolic links");
    }

    /** The number of the open file that a {@link #target} stands for, if it stands for one. Standard output is 1. */
    public static OptionalInt descriptor(Path target) {
        Matcher matcher = DESCRIPTOR.matcher(target.toString());
        return matcher.matches() ? OptionalInt.of(Integer.parseInt(matcher.group(1))) : OptionalInt.empty();
    }
}
