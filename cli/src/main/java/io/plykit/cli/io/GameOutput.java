package io.plykit.cli.io;

import io.plykit.chess.archive.GameFiles;
import io.plykit.chess.archive.GameWriter;
import io.plykit.chess.archive.Packer;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a command writes games: PGN or a new archive, as the name says, or an append. */
public final class GameOutput implements Closeable {
    private final @Nullable Output file;
    private final GameWriter games;

    private GameOutput(@Nullable Output file, GameWriter games) {
        this.file = file;
        this.games = games;
    }

    /** The packer is used if the name is an archive's. */
    public static GameOutput create(Console console, String name, List<Input> inputs, boolean force, Packer packer)
            throws IOException {
        var file = new Output(console, name, inputs, force);
        return new GameOutput(
                file,
                GameFiles.namesAnArchive(name) ? packer.writerTo(file.stream()) : GameWriter.ofPgn(file.stream()));
    }

    /** It waits for any other append. With no game to add, it leaves the archive as it is. */
    public static GameOutput append(String name, List<Input> inputs, Packer packer) throws IOException {
        return new GameOutput(null, packer.appenderTo(Output.path(name), Input.paths(inputs)));
    }

    public GameWriter games() {
        return games;
    }

    /** For a command that has nothing to write: fails with this reason if the commit would erase a file's data. */
    public void refuseToErase(String reason) throws IOException {
        if (file != null && file.replacesData()) {
            throw file.leftAsItWas(reason);
        }
    }

    public void commit() throws IOException {
        games.finish();
        if (file != null) {
            file.commit();
        }
    }

    @Override
    public void close() throws IOException {
        try (file) {
            games.close();
        }
    }
}
