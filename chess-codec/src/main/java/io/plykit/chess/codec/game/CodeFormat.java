package io.plykit.chess.codec.game;

import io.plykit.chess.codec.model.Model;

/**
 * The formats of a game's code. Each owns a range of first bytes for good, and the unused values are for later formats.
 */
public enum CodeFormat {
    SQUARES("squares", 1, 0xF0, 0xF4),
    PIECES("pieces", 2, 0xF4, 0xF8),
    FAST_1("fast", 3, 0x80, 0xD0),
    BEST_1("best", 4, 0x00, 0x80);

    public final String codecName;
    public final int id;

    private final int low;
    private final int high;

    CodeFormat(String codecName, int id, int low, int high) {
        this.codecName = codecName;
        this.id = id;
        this.low = low;
        this.high = high;
    }

    public static CodeFormat of(byte first) {
        for (CodeFormat format : values()) {
            if ((first & 255) >= format.low && (first & 255) < format.high) {
                return format;
            }
        }
        throw new IllegalArgumentException("this is not a game's code, or it is from a newer version of plykit");
    }

    public Transcript newTranscript() {
        return switch (this) {
            case SQUARES -> new SquaresTranscript(low);
            case PIECES -> new PiecesTranscript(low);
            case BEST_1 -> new LearnedTranscript(Model.largeNetwork(), low, high);
            case FAST_1 -> new LearnedTranscript(Model.tables(), low, high);
        };
    }
}
