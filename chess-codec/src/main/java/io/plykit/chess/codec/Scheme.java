package io.plykit.chess.codec;

import io.plykit.chess.codec.model.Model;

/** The ways to code a game. Each owns a range of first bytes for good; the values between are for later ones. */
enum Scheme {
    SQUARES("squares", 1, 0xF0, 0xF4),
    PIECES("pieces", 2, 0xF4, 0xF8),
    FAST_1("fast", 3, 0x80, 0xD0),
    BEST_1("best", 4, 0x00, 0x80);

    final String codecName;
    final int id;

    private final int low;
    private final int high;

    Scheme(String codecName, int id, int low, int high) {
        this.codecName = codecName;
        this.id = id;
        this.low = low;
        this.high = high;
    }

    static Scheme of(byte first) {
        for (Scheme scheme : values()) {
            if ((first & 255) >= scheme.low && (first & 255) < scheme.high) {
                return scheme;
            }
        }
        throw new IllegalArgumentException("this is not a game's code, or it is from a newer version of plykit");
    }

    Transcript newTranscript() {
        return switch (this) {
            case SQUARES -> new SquaresTranscript(low);
            case PIECES -> new PiecesTranscript(low);
            case BEST_1 -> new LearnedTranscript(Model.best(), low, high);
            case FAST_1 -> new LearnedTranscript(Model.fast(), low, high);
        };
    }
}
