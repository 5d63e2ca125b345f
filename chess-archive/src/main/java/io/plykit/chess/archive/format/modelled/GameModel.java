package io.plykit.chess.archive.format.modelled;

import io.plykit.chess.archive.format.modelled.context.BlockCoders;
import io.plykit.chess.archive.format.modelled.context.ParsedGame;
import io.plykit.chess.archive.format.modelled.context.SymbolTopic;
import io.plykit.chess.archive.format.modelled.movetext.LayoutString;
import io.plykit.chess.archive.format.modelled.movetext.LineBreaks;
import io.plykit.chess.archive.format.modelled.movetext.MovetextModel;
import io.plykit.chess.archive.format.modelled.tags.TagModel;
import io.plykit.chess.archive.text.Bytes;
import io.plykit.chess.codec.model.Model;

/**
 * Codes a game's tags, movetext and layout, and writes its text. The encoder writes the text too, to compare it with
 * the original.
 */
final class GameModel {
    private final MovetextModel movetext;
    private final TagModel tags;
    private final LineBreaks lineBreaks;
    /** The white space before and after the movetext. */
    private final LayoutString margins;
    /** The movetext as one long line. */
    private final Bytes flat = new Bytes(1 << 12, ParsedGame.LONGEST_TEXT);

    GameModel(BlockCoders coders, Model model) {
        movetext = new MovetextModel(coders, model);
        tags = new TagModel(coders, movetext.mainLine);
        lineBreaks = new LineBreaks(coders);
        margins = new LayoutString(coders, SymbolTopic.MARGIN, 3);
    }

    void code(ParsedGame source, Bytes out) {
        flat.length = 0;
        movetext.code(source, tags.codeFirst(source), flat);
        tags.codeRest(source, out);
        out.add(margins.code(movetext.mainLine.plies == 0 ? 2 : 0, source.opening));
        lineBreaks.code(source, flat, out);
        out.add(margins.code(1, source.closing));
    }
}
