package io.plykit.chess.archive.block;

import io.plykit.chess.archive.mixing.Bytes;
import io.plykit.chess.codec.model.Model;

/** Codes one game after another, and writes each one's text. The encoder writes it too, and so can check itself. */
final class GameModel {
    private final MovetextModel movetext;
    private final TagModel tags;
    private final LineBreaks lineBreaks;
    private final Recurring margins;
    private final Bytes flat = new Bytes(1 << 12, Block.LONGEST);

    GameModel(Streams streams, Model model) {
        movetext = new MovetextModel(streams, model);
        tags = new TagModel(streams, movetext.outcome);
        lineBreaks = new LineBreaks(streams);
        margins = new Recurring(streams, Topic.MARGIN, 3);
    }

    void code(SourceGame source, Bytes out) {
        flat.length = 0;
        movetext.code(source, tags.codeFirst(source), flat);
        tags.codeRest(source, out);
        out.add(margins.code(movetext.outcome.plies == 0 ? 2 : 0, source.opening));
        lineBreaks.code(source, flat, out);
        out.add(margins.code(1, source.closing));
    }
}
