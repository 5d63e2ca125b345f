package io.plykit.chess.archive.format.modelled;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdException;
import io.plykit.chess.archive.format.modelled.context.BlockCoders;
import io.plykit.chess.archive.format.modelled.context.BlockStream;
import io.plykit.chess.archive.format.modelled.context.ParsedGame;
import io.plykit.chess.archive.format.modelled.context.SymbolTopic;
import io.plykit.chess.archive.format.modelled.mixing.NumberModel;
import io.plykit.chess.archive.text.Block;
import io.plykit.chess.archive.text.Bytes;
import io.plykit.chess.codec.entropy.Coder;
import io.plykit.chess.codec.entropy.Decoder;
import io.plykit.chess.codec.entropy.Encoder;
import io.plykit.chess.codec.model.Model;
import io.plykit.chess.pgn.syntax.Splitter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Turns a block of PGN text into its six byte streams, and back. Each block is coded with fresh models, so it can be
 * decoded without any other.
 */
public final class BlockCodec {
    /**
     * A block's streams, with the counts that an archive's summary needs.
     *
     * @param modelled false if the models failed, and all of the block was kept as plain text
     */
    public record Encoded(List<byte[]> streams, long plies, int unreadable, boolean modelled) {}

    /**
     * The most bytes that a block's streams have together. A reader refuses a block that claims more, before it reads
     * it.
     */
    public static final int LONGEST_PAYLOAD = 2 * ParsedGame.LONGEST_TEXT;

    // Each piece begins with a number, its form: 0 for a modelled game, and 1 to 3 for what is kept as text.
    private static final int MODELLED = 0;
    private static final int FIRST_TEXT_FORM = 1;
    private static final int END_OF_BLOCK = 4;

    /** The kind of piece that each of the stored forms 1 to 3 stands for. */
    private static final List<Splitter.Kind> TEXT_FORMS =
            List.of(Splitter.Kind.GAME, Splitter.Kind.OVERSIZED_GAME, Splitter.Kind.TEXT);

    /** A piece of text of up to this many bytes is coded by the model of strings. Longer ones go to the zstd stream. */
    private static final int SHORT_TEXT = 256;

    private static final int ZSTD_LEVEL = 9;

    private final BlockCoders coders;
    private final GameModel games;
    private final ParsedGame source = new ParsedGame();
    private int lastForm;

    private BlockCodec(List<? extends Coder> streams, Model model) {
        coders = new BlockCoders(streams, model.favorsSpeed());
        games = new GameModel(coders, model);
    }

    /**
     * Encodes a block. The models write each game's text as they code it, just as they will when decoding. If that text
     * differs from the game's, or a model refuses a value, the whole block is kept as plain text: it is larger, but it
     * unpacks right. That is logged as a warning. Any other exception is a bug, and is thrown.
     */
    public static Encoded encode(Block block, Model model) {
        try {
            return encode(block, model, true);
        } catch (IllegalArgumentException refusal) {
            System.getLogger(BlockCodec.class.getName())
                    .log(System.Logger.Level.WARNING, "a block is packed as plain text, since " + refusal.getMessage());
            return encode(block, model, false);
        }
    }

    private static Encoded encode(Block block, Model model, boolean modelled) {
        var encoders = new ArrayList<Encoder>();
        while (encoders.size() < BlockStream.TEXT.index) {
            encoders.add(new Encoder());
        }
        Encoded encoded = new BlockCodec(encoders, model).encode(block, encoders, modelled);
        if (encoded.streams.stream().mapToLong(stream -> stream.length).sum() > LONGEST_PAYLOAD) {
            throw new IllegalArgumentException("the streams are too long");
        }
        return encoded;
    }

    private Encoded encode(Block block, List<Encoder> encoders, boolean modelled) {
        byte[] text = block.text.array;
        var plain = new Bytes(0, ParsedGame.LONGEST_TEXT);
        var written = new Bytes(1 << 12, ParsedGame.LONGEST_TEXT);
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
                    throw new IllegalArgumentException("a game would not unpack to the same bytes");
                }
            } else {
                form(FIRST_TEXT_FORM + TEXT_FORMS.indexOf(kind));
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
        form(END_OF_BLOCK);
        var all = new ArrayList<>(encoders.stream().map(Encoder::finish).toList());
        all.add(plain.length == 0 ? plain.array : Zstd.compress(Arrays.copyOf(plain.array, plain.length), ZSTD_LEVEL));
        return new Encoded(all, plies, unreadable, modelled);
    }

    /**
     * Decodes a block that says it has this many bytes.
     *
     * @throws IllegalArgumentException if the streams are not those of such a block
     */
    public static Block decode(List<byte[]> streams, int length, Model model) {
        List<Decoder> decoders = streams.subList(0, BlockStream.TEXT.index).stream()
                .map(Decoder::new)
                .toList();
        return new BlockCodec(decoders, model).decode(length, decompress(streams.get(BlockStream.TEXT.index), length));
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
        for (int form = form(0); form != END_OF_BLOCK; form = form(0)) {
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
            block.endPiece(TEXT_FORMS.get(form - FIRST_TEXT_FORM));
        }
        return block;
    }

    /** Codes the form of the next piece. */
    private int form(int given) {
        lastForm = coders.layout.about(SymbolTopic.PIECE.id(), lastForm, 0).choice(given, END_OF_BLOCK + 1);
        return lastForm;
    }

    /** Codes the length of a piece of text. Short text carries its own end mark, so its length is coded as 0. */
    private long length(int given) {
        NumberModel layout = coders.layout;
        return layout.about(SymbolTopic.PIECE_LENGTH.id(), 0, 0).natural(given > SHORT_TEXT ? given : 0, 0);
    }

    private String shortText(String given) {
        return coders.shortText.code(coders.layout.coder, SymbolTopic.PIECE.id(), given);
    }
}
