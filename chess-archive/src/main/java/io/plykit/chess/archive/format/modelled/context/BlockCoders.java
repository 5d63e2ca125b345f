package io.plykit.chess.archive.format.modelled.context;

import io.plykit.chess.archive.format.modelled.mixing.NumberModel;
import io.plykit.chess.archive.format.modelled.mixing.RepeatTextModel;
import io.plykit.chess.archive.format.modelled.mixing.TextModel;
import io.plykit.chess.codec.entropy.Coder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The coder of each of a block's streams, with the general models that several parts of a game share. */
public final class BlockCoders {
    /** Only what a comment has past this many bytes counts toward {@link #LITTLE_PROSE}. */
    private static final int REMARK = 80;

    /** Up to this many bytes of prose, a {@code fast} block does without the model for prose. */
    private static final int LITTLE_PROSE = 4096;

    public final boolean decoding;
    /** Whether this is a {@code fast} block, whose models look at fewer contexts. */
    public final boolean favorsSpeed;

    public final Coder moves;
    public final Coder clocks;
    public final NumberModel tags;
    public final NumberModel comments;
    public final NumberModel layout;
    public final TextModel shortText;
    public final TextModel names;

    private @Nullable TextModel prose;
    private int proseBytes;

    public BlockCoders(List<? extends Coder> coders, boolean favorsSpeed) {
        this.favorsSpeed = favorsSpeed;
        shortText = TextPrimers.shortText(favorsSpeed);
        names = favorsSpeed ? new RepeatTextModel() : shortText;
        moves = coders.get(BlockStream.MOVES.index);
        clocks = coders.get(BlockStream.CLOCKS.index);
        tags = new NumberModel(coders.get(BlockStream.TAGS.index), favorsSpeed);
        comments = new NumberModel(coders.get(BlockStream.COMMENTS.index), favorsSpeed);
        layout = new NumberModel(coders.get(BlockStream.LAYOUT.index), favorsSpeed);
        decoding = moves.decodes();
    }

    /**
     * Codes a comment as prose. That model is large and slow, so a {@code fast} block starts it only once it has met
     * much prose.
     */
    public String prose(String given) {
        if (prose == null && (!favorsSpeed || proseBytes > LITTLE_PROSE)) {
            prose = TextPrimers.prose();
        }
        String coded = (prose == null ? shortText : prose).code(comments.coder, 0, given);
        proseBytes += Math.max(coded.length() - REMARK, 0);
        return coded;
    }
}
