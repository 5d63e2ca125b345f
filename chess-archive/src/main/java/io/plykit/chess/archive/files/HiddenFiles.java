package io.plykit.chess.archive.files;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;

/** Names the files that plykit keeps beside an output while it works. Each begins with a hash of the output's name. */
public final class HiddenFiles {
    private static final String DRAFT = ".part";

    private HiddenFiles() {}

    public static Path folderOf(Path file) {
        return Objects.requireNonNull(file.toAbsolutePath().getParent());
    }

    static Path beside(Path output, String ending) {
        return output.resolveSibling(prefix(output) + ending);
    }

    private static String prefix(Path output) {
        return ".plykit-"
                + Integer.toHexString(String.valueOf(output.getFileName()).hashCode()) + "-";
    }

    /** A new name for a draft of the output. It holds this process's id. */
    public static Path draftOf(Path output) {
        int unique = ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE);
        return beside(output, ProcessHandle.current().pid() + "-" + unique + DRAFT);
    }

    /** Removes the drafts of the output whose processes have ended. */
    public static void removeAbandonedDrafts(Path output) throws IOException {
        String prefix = prefix(output);
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folderOf(output), prefix + "[0-9]*-*" + DRAFT)) {
            for (Path draft : drafts) {
                String owner = String.valueOf(draft.getFileName())
                        .substring(prefix.length())
                        .split("-", 2)[0];
                if (owner.matches("\\d{1,18}")
                        && ProcessHandle.of(Long.parseLong(owner)).isEmpty()) {
                    Files.deleteIfExists(draft);
                }
            }
        }
    }
}
