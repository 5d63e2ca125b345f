package io.plykit.chess.archive.format.modelled.context;

import io.plykit.chess.archive.format.modelled.mixing.MixedTextModel;
import io.plykit.chess.archive.format.modelled.mixing.RepeatTextModel;
import io.plykit.chess.archive.format.modelled.mixing.TextModel;
import io.plykit.chess.codec.entropy.Encoder;

/** Sample text that the models of strings learn from before a block begins. Every byte of it is part of the format. */
final class TextPrimers {
    private static final String TAG_NAMES = "Site Date Round White Black Result UTCDate UTCTime WhiteElo BlackElo"
            + " WhiteRatingDiff BlackRatingDiff WhiteTitle BlackTitle Variant TimeControl ECO Opening Variation"
            + " Termination WhiteFideId BlackFideId EventDate WhiteTeam BlackTeam Annotator PlyCount SetUp FEN"
            + " CurrentPosition Timezone ECOUrl StartTime EndDate EndTime Link GameId Source";

    private static final String VALUES = "[Event \"|\"]|\n\n|\r\n|?|????.??.??|Rated Blitz game|Rated Bullet game"
            + "|Rated Rapid tournament https://lichess.org/tournament/|Rated Classical game|Casual Correspondence game"
            + "|Live Chess|https://www.chess.com/game/live/|https://www.chess.com/openings/|Standard|Chess960|Normal"
            + "|Time forfeit|Abandoned|\n won by resignation|\n won by checkmate|\n won on time|Game drawn by repetition"
            + "|{ [%eval \2] [%clk \1] }|{ [%clk \1] }|{[%clk \1]}";

    private static final String SHORT_TEXT = "\"]\n[" + TAG_NAMES.replace(" ", " \"|\"]\n[") + " \"|" + VALUES;

    private static final String PROSE = "{White is better, because the knight has a strong square in the center and"
            + " Black's bishop is bad.}|{Black should have played this move earlier. Now the position is lost after the"
            + " exchange of queens.}|{This is a mistake, which allows White to win a pawn with a clear advantage.}"
            + "|{The threat is mate, and there is no good defense against the attack on the king.}|{An interesting idea,"
            + " but it would be more accurate to develop the pieces and castle first.}|{The rook takes the open file,"
            + " and the passed pawn decides the endgame.}|{ Inaccuracy. Nf3 was best. }|{ Mistake. Qxd5 was best. }"
            + "|{ Blunder. Re1 was best. }|{ Checkmate is now unavoidable. }|{ Lost forced checkmate sequence. }"
            + "|{ White resigns. }|{ Black wins on time. }|{ White wins by checkmate. }|{ The game is a draw. }";

    private TextPrimers() {}

    static TextModel shortText(boolean favorsSpeed) {
        return favorsSpeed ? primed(new RepeatTextModel(), SHORT_TEXT) : Mixed.SHORT.copy();
    }

    static TextModel prose() {
        return primed(MixedTextModel.forProse(), PROSE);
    }

    /** Teaches a model some examples, which a bar separates. */
    private static <T extends TextModel> T primed(T model, String examples) {
        var discarded = new Encoder();
        for (String example : examples.split("\\|", -1)) {
            model.code(discarded, 0, example);
        }
        return model;
    }

    private static final class Mixed {
        static final MixedTextModel SHORT = primed(MixedTextModel.forShortText(), SHORT_TEXT);
    }
}
