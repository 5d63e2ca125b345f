package io.plykit.chess.archive;

import io.plykit.chess.archive.container.Contents;
import io.plykit.chess.archive.container.SegmentWriter;
import io.plykit.chess.archive.source.BatchSieve;
import io.plykit.chess.archive.source.Intake;
import io.plykit.chess.archive.source.OpenedSource;
import io.plykit.chess.archive.source.SourceReader;
import io.plykit.chess.archive.source.Utf8Check;
import io.plykit.chess.archive.text.PieceSink;
import io.plykit.chess.pgn.syntax.Splitter;
import java.io.IOException;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Writes a new archive or an append, from games and from whole sources. An append that is closed before it is finished
 * leaves the archive as it was.
 *
 * <pre>{@code
 * try (GameSource week = GameSource.open(Path.of("week.zip"));
 *         ArchiveWriter base = new Packer().appenderTo(Path.of("base.plyz"))) {
 *     base.addAll(week);
 *     base.finish();
 * }
 * }</pre>
 */
public final class ArchiveWriter extends GameWriter {
    private final Packer packer;
    private final SegmentWriter segment;
    private final @Nullable Append append;
    private final Utf8Check encoding = new Utf8Check();
    private @Nullable Contents written;
    private boolean hasPartOfASource;

    ArchiveWriter(Packer packer, SegmentWriter segment, @Nullable Append append) {
        this.packer = packer;
        this.segment = segment;
        this.append = append;
        if (append != null) {
            segment.showBlocksTo(encoding::examine);
        }
    }

    /**
     * Adds all the bytes of a source. An archive's games keep their boundaries, and no game runs on into the next source
     * or into a container's next entry. If this fails, the writer can only be closed.
     *
     * @return how many games the source has, with any that a sieve has left out
     * @throws IOException also if this is an append and the source has no game, or is binary
     */
    public long addAll(GameSource source) throws IOException {
        try (SourceReader reader = OpenedSource.of(source).open(1)) {
            return addAll(reader);
        }
    }

    long addAll(SourceReader reader) throws IOException {
        requireUsable();
        pieces();
        hasPartOfASource = true;
        var intake = new Intake(segment, packer.threads, packer.sourceEncoding);
        if (packer.sieve instanceof BatchSieve<?> sieve) {
            intake.addSifted(reader, sieve);
        } else {
            intake.addAll(reader);
        }
        if (append != null && (intake.games() == 0 || intake.binaryText() != null)) {
            String reason = intake.games() == 0 ? reader.name() + " has no games" : intake.binaryText() + " is not PGN";
            throw new NoGamesException(reason + ", so nothing was appended");
        }
        hasPartOfASource = false;
        return intake.games();
    }

    /**
     * Returns what the new archive holds, or what the append has added.
     *
     * @throws IllegalStateException before {@link #finish}
     */
    public Summary summary() {
        if (written == null) {
            throw new IllegalStateException("the writer is not finished");
        }
        return new Summary(written);
    }

    /**
     * Returns the number in the archive of the first appended game whose tags are not UTF-8. Such games may give an
     * archive a second encoding, which {@link Packer#withSourceEncoding} prevents. Only an append looks for them.
     *
     * @throws IllegalStateException before {@link #finish}
     */
    public OptionalLong firstGameNotInUtf8() {
        long before = summary().firstGame() - 1;
        return encoding.firstGame().stream().map(game -> before + game).findFirst();
    }

    @Override
    void writeGame(byte[] text) throws IOException {
        if (text.length > Splitter.LONGEST_GAME) {
            writeText(text);
        } else {
            requireUsable();
            segment.add(text, 0, text.length, Splitter.Kind.GAME);
        }
    }

    @Override
    void writeText(byte[] text) throws IOException {
        requireUsable();
        for (var splitter = new Splitter(text, 0, text.length); splitter.next(); ) {
            segment.add(splitter);
        }
    }

    @Override
    PieceSink sink() {
        requireUsable();
        return segment;
    }

    @Override
    void complete() throws IOException {
        requireUsable();
        written = append == null ? segment.finish() : append.commit(segment);
    }

    private void requireUsable() {
        if (written != null || hasPartOfASource) {
            throw new IllegalStateException("the writer is finished, or has failed");
        }
    }

    @Override
    public void close() throws IOException {
        try (append) {
            segment.close();
        }
    }
}
