package io.plykit.chess.archive.files;

import static java.nio.file.attribute.PosixFilePermission.GROUP_EXECUTE;
import static java.nio.file.attribute.PosixFilePermission.GROUP_READ;
import static java.nio.file.attribute.PosixFilePermission.GROUP_WRITE;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_EXECUTE;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_READ;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_WRITE;
import static java.nio.file.attribute.PosixFilePermission.OWNER_EXECUTE;
import static java.nio.file.attribute.PosixFilePermission.OWNER_READ;
import static java.nio.file.attribute.PosixFilePermission.OWNER_WRITE;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Who may use a file that is made from other files. As with gzip, it gets the mode, the group and the owner of its
 * input. Of several inputs the first gives these, less whatever another withholds from its group or from everyone.
 * Without an input, the file is as the umask makes it.
 */
public final class FileAccess {
    private static final Set<PosixFilePermission> OWNERS = Set.of(OWNER_READ, OWNER_WRITE, OWNER_EXECUTE);

    /** For each permission of a group, the same for everyone. */
    private static final Map<PosixFilePermission, PosixFilePermission> EVERYONES =
            Map.of(GROUP_READ, OTHERS_READ, GROUP_WRITE, OTHERS_WRITE, GROUP_EXECUTE, OTHERS_EXECUTE);

    private final List<PosixFileAttributes> inputs;
    private final boolean ownerWrites;

    private FileAccess(List<PosixFileAttributes> inputs, boolean ownerWrites) {
        this.inputs = inputs;
        this.ownerWrites = ownerWrites;
    }

    /** The output copies the permissions of regular input files only. */
    public static FileAccess of(List<Path> files) throws IOException {
        var inputs = new ArrayList<PosixFileAttributes>();
        for (Path file : files) {
            PosixFileAttributeView view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
            if (view != null && Files.isRegularFile(file)) {
                inputs.add(view.readAttributes());
            }
        }
        return new FileAccess(inputs, false);
    }

    /** The same, but the owner can always write. */
    public FileAccess writableByOwner() {
        return new FileAccess(inputs, true);
    }

    /** The attributes to create the file with, so that nobody else can open it before {@link #applyTo}. */
    public FileAttribute<?>[] atCreation(Path file) {
        return inputs.isEmpty()
                        || !file.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? new FileAttribute<?>[0]
                : new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(Set.of(OWNER_READ, OWNER_WRITE))};
    }

    public void applyTo(Path file) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        if (view == null || inputs.isEmpty()) {
            return;
        }
        PosixFileAttributes first = inputs.get(0);
        ifPermitted(() -> view.setGroup(first.group()));
        Set<PosixFilePermission> mode = mode(view.readAttributes());
        ifPermitted(() -> view.setPermissions(mode));
        ifPermitted(() -> view.setOwner(first.owner()));
    }

    private Set<PosixFilePermission> mode(PosixFileAttributes file) {
        Set<PosixFilePermission> mode = EnumSet.noneOf(PosixFilePermission.class);
        mode.addAll(inputs.get(0).permissions());
        for (PosixFileAttributes input : inputs) {
            boolean sameGroup = input.group().equals(file.group());
            // If the input has another group, this file's group gets only what the input allows everyone.
            mode.removeIf(permission -> !OWNERS.contains(permission)
                    && !input.permissions()
                            .contains(sameGroup ? permission : EVERYONES.getOrDefault(permission, permission)));
        }
        if (ownerWrites) {
            mode.add(OWNER_WRITE);
        }
        return mode;
    }

    private interface Change {
        void make() throws IOException;
    }

    private static void ifPermitted(Change change) throws IOException {
        try {
            change.make();
        } catch (FileSystemException e) {
            // Only root gives files away, and some file systems keep no modes. The file stays as private as it was.
        }
    }
}
