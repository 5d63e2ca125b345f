package io.plykit.cli.io;

import io.plykit.chess.archive.ArchiveWriter;
import io.plykit.chess.archive.GameFiles;
import io.plykit.chess.archive.GameWriter;
import io.plykit.chess.archive.Level;
import io.plykit.chess.archive.Packer;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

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

    /** Begins an append, after waiting for any other. With no game to add, the commit leaves the archive as it is. */
    public static GameOutput append(String name, List<Input> inputs, Packer packer) throws IOException {
        return new GameOutput(null, packer.appenderTo(Output.path(name), Input.paths(inputs)));
    }

    /** Refuses a name that promises rows, since games written under it would be PGN all the same. */
    public static void requireNameForGames(String name, CommandSpec command) {
        if (GameFiles.decodedName(name).matches("(?is).*\\.(csv|tsv|epd|jsonl?|parquet|arrow)")) {
            throw new ParameterException(
                    command.commandLine(),
                    command.name() + " writes games, as PGN or an archive; 'plykit export' writes tables and EPD");
        }
    }

    /** Says what a finished writer did that the user may not expect. */
    public static void warnAbout(GameWriter games, @Nullable Level asked, Console console) {
        if (games instanceof ArchiveWriter archive) {
            if (asked != null && archive.summary().level() != asked) {
                console.warn("the archive keeps its level, "
                        + Wording.lowerCase(archive.summary().level()));
            }
            archive.firstGameNotInUtf8()
                    .ifPresent(game -> console.warn("the tags of the new game " + game
                            + " are not UTF-8, so the archive may now hold two encodings;"
                            + " 'plykit pack --from-encoding NAME' converts a file"));
        }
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
