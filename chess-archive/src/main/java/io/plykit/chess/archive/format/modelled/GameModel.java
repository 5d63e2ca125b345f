package io.plykit.chess.archive.format.modelled;

import io.plykit.chess.archive.format.Block;
import io.plykit.chess.archive.format.Bytes;
import io.plykit.chess.archive.format.modelled.context.BlockCoders;
import io.plykit.chess.archive.format.modelled.context.ParsedGame;
import io.plykit.chess.archive.format.modelled.context.SymbolTopic;
import io.plykit.chess.archive.format.modelled.movetext.LayoutString;
import io.plykit.chess.archive.format.modelled.movetext.LineBreaks;
import io.plykit.chess.archive.format.modelled.movetext.MovetextModel;
import io.plykit.chess.archive.format.modelled.tags.TagModel;
import io.plykit.chess.codec.model.Model;

/** Codes one game after another, and writes each one's text. The encoder writes it too, and so can check itself. */
final class GameModel {
    private final MovetextModel movetext;
    private final TagModel tags;
    private final LineBreaks lineBreaks;
    private final LayoutString margins;
    private final Bytes flat = new Bytes(1 << 12, Block.LONGEST);

    GameModel(BlockCoders streams, Model model) {
        movetext = new MovetextModel(streams, model);
        tags = new TagModel(streams, movetext.outcome);
        lineBreaks = new LineBreaks(streams);
        margins = new LayoutString(streams, SymbolTopic.MARGIN, 3);
    }

    void code(ParsedGame source, Bytes out) {
        flat.length = 0;
        movetext.code(source, tags.codeFirst(source), flat);
        tags.codeRest(source, out);
        out.add(margins.code(movetext.outcome.plies == 0 ? 2 : 0, source.opening));
        lineBreaks.code(source, flat, out);
        out.add(margins.code(1, source.closing));
    }
}
