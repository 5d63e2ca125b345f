package io.plykit.chess.archive.source;

import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.batch.TextBatch;
import io.plykit.chess.archive.container.ArchiveFile;
import io.plykit.chess.archive.container.Repacker;
import io.plykit.chess.archive.container.SegmentWriter;
import io.plykit.chess.archive.files.Encodings;
import io.plykit.chess.archive.files.Utf8Converter;
import io.plykit.chess.archive.text.Block;
import io.plykit.chess.pgn.syntax.Splitter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Takes one source into an archive, piece by piece. On the way it may convert the text, and leave games out. */
public final class Intake {
    private record Examined<T>(Block block, T facts) {}

    /** How many bytes show whether a text is binary. */
    private static final int START = 512;

    private final SegmentWriter segment;
    private final int threads;
    private final @Nullable Charset encoding;
    private long games;
    private @Nullable String binaryText;

    /** With an encoding, it converts from that to UTF-8. */
    public Intake(SegmentWriter segment, int threads, @Nullable Charset encoding) {
        this.segment = segment;
        this.threads = threads;
        this.encoding = encoding;
    }

    /** Shows a sieve the games that an archive has. */
    public static <T> void remember(String name, ArchiveFile archive, BatchSieve<T> sieve, int threads)
            throws IOException {
        Splits.of(ArchiveReader.of(name, archive.blocks()))
                .map(threads, split -> sieve.examine(split.read()))
                .forEach(sieve::remember);
    }

    /** How many games the source had, with those that were left out. */
    public long games() {
        return games;
    }

    /** The name of a text that began as no PGN does, with a zero byte before its first game, if there was one. */
    public @Nullable String binaryText() {
        return binaryText;
    }

    public void addAll(SourceReader reader) throws IOException {
        long before = segment.games();
        if (reader instanceof PgnTextReader texts) {
            for (InputStream text = nextText(texts); text != null; text = nextText(texts)) {
                for (var splitter = new Splitter(text); splitter.next(); ) {
                    segment.add(splitter);
                }
            }
        } else if (encoding == null && reader instanceof ArchiveReader archive) {
            new Repacker(archive, archive.format(), segment).addAll(threads);
        } else {
            splits(reader).map(threads, Split::text).forEach(block -> segment.add(block, 0, block.pieces()));
        }
        games = segment.games() - before;
    }

    public <T> void addSifted(SourceReader reader, BatchSieve<T> sieve) throws IOException {
        splits(reader)
                .map(threads, split -> examine(split, sieve))
                .forEach(examined -> add(examined.block, sieve.keep(examined.facts)));
    }

    private static <T> Examined<T> examine(Split split, BatchSieve<T> sieve) throws IOException {
        Block block = split.text();
        // Columns answer the sieve without a move being parsed. Any other block would be decoded a second time.
        boolean hasColumns =
                split instanceof Split.OfBlock stored && stored.block().format().hasColumns();
        Batch batch = hasColumns ? split.read() : new TextBatch(block, split.gamesBefore(), split.linesBefore());
        return new Examined<>(block, sieve.examine(batch));
    }

    private void add(Block block, BitSet kept) throws IOException {
        for (int piece = 0, game = 0; piece < block.pieces(); piece++) {
            if (block.kind(piece) == Splitter.Kind.TEXT || kept.get(game++)) {
                segment.add(block, piece, piece + 1);
            }
        }
        games += block.games();
    }

    private Splits splits(SourceReader reader) {
        if (reader instanceof PgnTextReader texts) {
            return Splits.ofTexts(reader, () -> nextText(texts));
        } else if (encoding == null) {
            return Splits.of(reader);
        } else if (!Encodings.agreesWithAscii(encoding)) {
            // No game was recognised in such an archive, so its text is cut anew.
            var unpacked = new PgnStream(reader, () -> {});
            return splits(PgnTextReader.of(reader.name(), unpacked));
        }
        Splits stored = Splits.of(reader);
        var converter = new Utf8Converter(reader.name(), encoding);
        return stored.derive(() -> {
            Split split = stored.next();
            return split == null
                    ? null
                    : new Split.OfText(
                            convert(split.text(), converter, reader.name()), split.gamesBefore(), split.linesBefore());
        });
    }

    private static Block convert(Block stored, Utf8Converter converter, String name) throws IOException {
        var block = new Block(stored.text.length, Block.LONGEST_TEXT);
        for (int piece = 0; piece < stored.pieces(); piece++) {
            int length = stored.end(piece) - stored.start(piece);
            byte[] text = converter
                    .convert(new ByteArrayInputStream(stored.text.array, stored.start(piece), length))
                    .readAllBytes();
            if (text.length > Math.max(length, Splitter.LONGEST_GAME)) {
                throw new IOException(name + ": a game would be longer than 16 MiB in UTF-8; unpack it, and pack that");
            } else if (text.length > 0) {
                block.add(text, 0, text.length, stored.kind(piece));
            }
        }
        return block;
    }

    private @Nullable InputStream nextText(PgnTextReader texts) throws IOException {
        if (encoding != null) {
            texts.expectAnyEncoding();
        }
        PgnTextReader.Text text = texts.next();
        if (text == null) {
            return null;
        }
        InputStream in = encoding == null ? text.in() : new Utf8Converter(text.name(), encoding).convert(text.in());
        var ahead = new PushbackInputStream(in, START);
        byte[] start = ahead.readNBytes(START);
        ahead.unread(start);
        if (binaryText == null && isBinary(start)) {
            binaryText = text.name();
        }
        return ahead;
    }

    /** A container of a kind that plykit lacks may have games in plain sight after such a start. */
    private static boolean isBinary(byte[] start) throws IOException {
        var splitter = new Splitter(start, 0, start.length);
        if (splitter.next() && splitter.kind() == Splitter.Kind.TEXT) {
            for (int i = splitter.start(); i < splitter.end(); i++) {
                if (splitter.buffer()[i] == 0) {
                    return true;
                }
            }
        }
        return false;
    }
}
