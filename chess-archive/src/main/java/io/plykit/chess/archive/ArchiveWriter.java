package io.plykit.chess.archive;

import io.plykit.chess.archive.container.Contents;
import io.plykit.chess.archive.container.SegmentWriter;
import io.plykit.chess.archive.source.BatchSieve;
import io.plykit.chess.archive.source.Intake;
import io.plykit.chess.archive.source.OpenedSource;
import io.plykit.chess.archive.source.SourceReader;
import io.plykit.chess.archive.text.PieceSink;
import io.plykit.chess.pgn.syntax.Splitter;
import java.io.IOException;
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
    private @Nullable Contents written;
    private boolean hasPartOfASource;

    ArchiveWriter(Packer packer, SegmentWriter segment, @Nullable Append append) {
        this.packer = packer;
        this.segment = segment;
        this.append = append;
    }

    /**
     * Adds all the bytes of a source. An archive's games keep their boundaries, and no game runs on into the next source
     * or into a zip's next entry. If this fails, the writer can only be closed.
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
