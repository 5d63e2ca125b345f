package io.plykit.chess.search.condition;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that a query asks for. A match's ply comes from the first {@link Reaches} among the condition's conjuncts. */
public record Request(Node condition, SortAndLimit keep) {
    public static final Request ALL = new Request(new Node.And(List.of()), SortAndLimit.KEEP_ALL);

    /** The condition that gives each match its ply, if there is one. */
    public @Nullable Reaches position() {
        for (Node part : condition.conjuncts()) {
            if (part instanceof Reaches reaches) {
                return reaches;
            }
        }
        return null;
    }

    /** The first test that names a player who must be in the game, if there is one. */
    public @Nullable TagTest namedPlayer() {
        for (Node part : condition.conjuncts()) {
            if (part instanceof TagTest test && test.value() instanceof ValueTest.Name) {
                return test;
            }
        }
        return null;
    }

    /** Whether it asks for the games that cannot be read. */
    public boolean seeksUnreadable() {
        return condition.conjuncts().stream().anyMatch(GameTest.Unreadable.class::isInstance);
    }
}
