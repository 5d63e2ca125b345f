package io.plykit.chess.archive.format.modelled.context;

import io.plykit.chess.archive.format.modelled.mixing.NumberModel;
import io.plykit.chess.archive.format.modelled.mixing.RepeatTextModel;
import io.plykit.chess.archive.format.modelled.mixing.TextModel;
import io.plykit.chess.codec.entropy.Coder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One block's coders, with the general models that several parts of a game share. */
public final class BlockCoders {
    /** Only what a comment has past this length counts as prose. */
    private static final int REMARK = 80;

    private static final int LITTLE_PROSE = 4096;

    public final boolean decoding;
    public final boolean lean;
    public final Coder moves;
    public final Coder clocks;
    public final NumberModel tags;
    public final NumberModel comments;
    public final NumberModel layout;
    public final TextModel shortText;
    public final TextModel names;

    private @Nullable TextModel prose;
    private int proseBytes;

    public BlockCoders(List<? extends Coder> coders, boolean lean) {
        this.lean = lean;
        shortText = TextPrimers.shortText(lean);
        names = lean ? new RepeatTextModel() : shortText;
        moves = coders.get(BlockStream.MOVES.ordinal());
        clocks = coders.get(BlockStream.CLOCKS.ordinal());
        tags = new NumberModel(coders.get(BlockStream.TAGS.ordinal()), lean);
        comments = new NumberModel(coders.get(BlockStream.COMMENTS.ordinal()), lean);
        layout = new NumberModel(coders.get(BlockStream.LAYOUT.ordinal()), lean);
        decoding = moves.decodes();
    }

    /** The model for prose is large and slow, so a lean block turns to it only once it has shown much prose. */
    public String prose(String given) {
        if (prose == null && (!lean || proseBytes > LITTLE_PROSE)) {
            prose = TextPrimers.prose();
        }
        String coded = (prose == null ? shortText : prose).code(comments.coder, 0, given);
        proseBytes += Math.max(coded.length() - REMARK, 0);
        return coded;
    }
}
