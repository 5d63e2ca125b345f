package io.plykit.chess.search.cleaning;

import io.plykit.chess.pgn.comments.CommentReader;
import io.plykit.chess.search.cleaning.CleaningRules.Annotation;
import java.io.ByteArrayOutputStream;
import org.jspecify.annotations.Nullable;

/** Takes clocks, evaluations and engines' notes out of comments, and keeps all else as it is written. */
final class CommentStripper {
    /** An engine's note is seen only at a comment's start, so taking one out may uncover another. */
    private static final int MOST_ROUNDS = 8;

    private static final byte[] NOTHING = {};

    private final CommentReader reader = new CommentReader();
    private final boolean stripsClocks;
    private final boolean stripsEvaluations;

    CommentStripper(CleaningRules rules) {
        stripsClocks = rules.strips(Annotation.CLOCKS);
        stripsEvaluations = rules.strips(Annotation.EVALS);
    }

    /** What is left of a comment, which is empty if it is to go, or null if it stays as it is. */
    byte @Nullable [] strip(byte[] text, int from, int to) {
        byte[] left = stripsClocks || stripsEvaluations ? stripOnce(text, from, to) : null;
        for (int round = 1; round < MOST_ROUNDS && left != null && left.length > 0; round++) {
            byte[] less = stripOnce(left, 0, left.length);
            if (less == null) {
                break;
            }
            left = less;
        }
        return left;
    }

    private byte @Nullable [] stripOnce(byte[] text, int from, int to) {
        int parts = reader.read(text, from, to).parts();
        int kept = 0;
        for (int part = 0; part < parts; part++) {
            kept += keeps(part) ? 1 : 0;
        }
        if (kept == 0 || kept == parts) {
            return kept == parts ? null : NOTHING;
        }
        var left = new ByteArrayOutputStream(to - from);
        left.write(text, from, reader.start(0) - from);
        for (int part = 0, last = -1; part < parts; part++) {
            if (keeps(part)) {
                int start = last < 0 ? reader.start(part) : reader.end(part - 1);
                if (last >= 0 && last < part - 1 && start == reader.start(part)) {
                    left.write(' ');
                }
                left.write(text, start, reader.end(part) - start);
                last = part;
            }
        }
        left.write(text, reader.end(parts - 1), to - reader.end(parts - 1));
        return left.toByteArray();
    }

    private boolean keeps(int part) {
        return switch (reader.kind(part)) {
            case CLOCK -> !stripsClocks;
            case EVALUATION -> !stripsEvaluations;
            case ENGINE_NOTE -> false;
            case OTHER_COMMAND, PROSE -> true;
        };
    }
}
