package io.plykit.chess.archive.block;

import io.plykit.chess.archive.mixing.Numbers;
import io.plykit.chess.archive.mixing.TextModel;
import io.plykit.chess.codec.entropy.Coder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One block's coders, with the general models that several parts of a game share. */
final class Streams {
    final boolean decoding;
    final Coder moves;
    final Coder clocks;
    final Numbers tags;
    final Numbers comments;
    final Numbers layout;
    final TextModel shortText = Primers.shortText();

    private @Nullable TextModel prose;

    Streams(List<? extends Coder> coders) {
        moves = coders.get(Stream.MOVES.ordinal());
        clocks = coders.get(Stream.CLOCKS.ordinal());
        tags = new Numbers(coders.get(Stream.TAGS.ordinal()));
        comments = new Numbers(coders.get(Stream.COMMENTS.ordinal()));
        layout = new Numbers(coders.get(Stream.LAYOUT.ordinal()));
        decoding = moves.decodes();
    }

    /** This model is large, and most blocks never need it. */
    TextModel prose() {
        if (prose == null) {
            prose = Primers.prose();
        }
        return prose;
    }
}
