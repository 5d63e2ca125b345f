package io.plykit.chess.archive.block;

import io.plykit.chess.archive.mixing.Numbers;
import io.plykit.chess.archive.mixing.QuickText;
import io.plykit.chess.archive.mixing.TextModel;
import io.plykit.chess.codec.entropy.Coder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One block's coders, with the general models that several parts of a game share. */
final class Streams {
    /** Only what a comment has past this length counts as prose. */
    private static final int REMARK = 80;

    private static final int LITTLE_PROSE = 4096;

    final boolean decoding;
    final boolean lean;
    final Coder moves;
    final Coder clocks;
    final Numbers tags;
    final Numbers comments;
    final Numbers layout;
    final TextModel shortText;
    final TextModel names;

    private @Nullable TextModel prose;
    private int proseBytes;

    Streams(List<? extends Coder> coders, boolean lean) {
        this.lean = lean;
        shortText = Primers.shortText(lean);
        names = lean ? new QuickText() : shortText;
        moves = coders.get(Stream.MOVES.ordinal());
        clocks = coders.get(Stream.CLOCKS.ordinal());
        tags = new Numbers(coders.get(Stream.TAGS.ordinal()), lean);
        comments = new Numbers(coders.get(Stream.COMMENTS.ordinal()), lean);
        layout = new Numbers(coders.get(Stream.LAYOUT.ordinal()), lean);
        decoding = moves.decodes();
    }

    /** The model for prose is large and slow, so a lean block turns to it only once it has shown much prose. */
    String prose(String given) {
        if (prose == null && (!lean || proseBytes > LITTLE_PROSE)) {
            prose = Primers.prose();
        }
        String coded = (prose == null ? shortText : prose).code(comments.coder, 0, given);
        proseBytes += Math.max(coded.length() - REMARK, 0);
        return coded;
    }
}
