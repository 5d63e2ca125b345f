package io.plykit.chess.archive.format.modelled;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdException;
import io.plykit.chess.archive.format.Block;
import io.plykit.chess.archive.format.Bytes;
import io.plykit.chess.archive.format.modelled.context.BlockCoders;
import io.plykit.chess.archive.format.modelled.context.BlockStream;
import io.plykit.chess.archive.format.modelled.context.ParsedGame;
import io.plykit.chess.archive.format.modelled.context.SymbolTopic;
import io.plykit.chess.archive.format.modelled.mixing.NumberModel;
import io.plykit.chess.codec.entropy.Coder;
import io.plykit.chess.codec.entropy.Decoder;
import io.plykit.chess.codec.entropy.Encoder;
import io.plykit.chess.codec.model.Model;
import io.plykit.chess.pgn.syntax.Splitter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Turns a block into its streams and back. Nothing carries over from one block to another. */
public final class BlockCodec {
    /** A block's streams, and what the encoder saw in it. */
    public record Encoded(List<byte[]> streams, long plies, int unreadable) {}

    /** A block's streams are never longer together, and so no block that claims more is read into memory. */
    public static final int LONGEST_PAYLOAD = 2 * Block.LONGEST;

    // The forms of a piece. Those after the first are kept as text, and are in the order of Splitter.Kind.
    private static final int MODELLED = 0;
    private static final int NO_MORE = 4;

    /** Text of up to this many bytes in a block is left to the model, where zstd's frame would cost more. */
    private static final int SHORT_TEXT = 256;

    private static final int ZSTD_LEVEL = 9;

    private final BlockCoders streams;
    private final GameModel games;
    private final ParsedGame source = new ParsedGame();
    private int lastForm;

    private BlockCodec(List<? extends Coder> coders, Model model) {
        streams = new BlockCoders(coders, model.isLean());
        games = new GameModel(streams, model);
    }

    /** Should the models ever fail to write a game as it was, the block is kept as text. Tests assert that they do not. */
    public static Encoded encode(Block block, Model model) {
        try {
            return encode(block, model, true);
        } catch (RuntimeException e) {
            assert false : e;
            return encode(block, model, false);
        }
    }

    private static Encoded encode(Block block, Model model, boolean modelled) {
        var encoders = new ArrayList<Encoder>();
        while (encoders.size() < BlockStream.TEXT.ordinal()) {
            encoders.add(new Encoder());
        }
        Encoded encoded = new BlockCodec(encoders, model).encode(block, encoders, modelled);
        if (encoded.streams.stream().mapToLong(stream -> stream.length).sum() > LONGEST_PAYLOAD) {
            throw new IllegalStateException("the streams are too long");
        }
        return encoded;
    }

    private Encoded encode(Block block, List<Encoder> encoders, boolean modelled) {
        byte[] text = block.text.array;
        var plain = new Bytes(0, Block.LONGEST);
        var written = new Bytes(1 << 12, Block.LONGEST);
        long plies = 0;
        int unreadable = 0;
        for (int piece = 0; piece < block.pieces(); piece++) {
            int from = block.start(piece);
            int to = block.end(piece);
            Splitter.Kind kind = block.kind(piece);
            if (kind == Splitter.Kind.GAME && source.read(text, from, to) && modelled) {
                form(MODELLED);
                written.length = 0;
                games.code(source, written);
                if (!Arrays.equals(written.array, 0, written.length, text, from, to)) {
                    throw new IllegalStateException("a game would not unpack to the same bytes");
                }
            } else {
                form(1 + kind.ordinal());
                if (length(to - from) > SHORT_TEXT) {
                    plain.add(text, from, to);
                } else {
                    shortText(Bytes.string(text, from, to));
                }
            }
            boolean readable = kind == Splitter.Kind.GAME && source.parser.fault() == null;
            plies += readable ? source.parser.plies() : 0;
            unreadable += readable || kind == Splitter.Kind.TEXT ? 0 : 1;
        }
        form(NO_MORE);
        var all = new ArrayList<>(encoders.stream().map(Encoder::finish).toList());
        all.add(plain.length == 0 ? plain.array : Zstd.compress(Arrays.copyOf(plain.array, plain.length), ZSTD_LEVEL));
        return new Encoded(all, plies, unreadable);
    }

    /**
     * Decodes a block that says it has this many bytes.
     *
     * @throws IllegalArgumentException if the streams are not those of such a block
     */
    public static Block decode(List<byte[]> streams, int length, Model model) {
        List<Decoder> decoders = streams.subList(0, BlockStream.TEXT.ordinal()).stream()
                .map(Decoder::new)
                .toList();
        return new BlockCodec(decoders, model)
                .decode(length, decompress(streams.get(BlockStream.TEXT.ordinal()), length));
    }

    private static byte[] decompress(byte[] frame, int most) {
        try {
            return frame.length == 0 ? frame : Zstd.decompress(frame, most);
        } catch (ZstdException e) {
            throw new IllegalArgumentException("its plain text cannot be decompressed", e);
        }
    }

    private Block decode(int length, byte[] plain) {
        var block = new Block(length, length);
        int taken = 0;
        for (int form = form(0); form != NO_MORE; form = form(0)) {
            if (form == MODELLED) {
                games.code(source, block.text);
                block.endPiece(Splitter.Kind.GAME);
                continue;
            }
            long size = length(0);
            if (size <= SHORT_TEXT) {
                block.text.add(shortText(""));
            } else if (size <= plain.length - taken) {
                block.text.add(plain, taken, taken + (int) size);
                taken += (int) size;
            }
            block.endPiece(Splitter.Kind.values()[form - 1]);
        }
        return block;
    }

    private int form(int given) {
        lastForm = streams.layout.about(SymbolTopic.PIECE.id(), lastForm, 0).choice(given, NO_MORE + 1);
        return lastForm;
    }

    /** Short text ends itself, so its length is coded as 0. */
    private long length(int given) {
        NumberModel layout = streams.layout;
        return layout.about(SymbolTopic.PIECE_LENGTH.id(), 0, 0).natural(given > SHORT_TEXT ? given : 0, 0);
    }

    private String shortText(String given) {
        return streams.shortText.code(streams.layout.coder, SymbolTopic.PIECE.id(), given);
    }
}
