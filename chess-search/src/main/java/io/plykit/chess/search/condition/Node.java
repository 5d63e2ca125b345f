package io.plykit.chess.search.condition;

import java.util.ArrayList;
import java.util.List;

/** A condition on one game, as an immutable tree. Flags, query parameters and the typed API all write one. */
public sealed interface Node permits Node.And, Node.Or, Node.Not, TagTest, GameTest, GameNumbers, Reaches {
    /** Every part holds. */
    record And(List<Node> parts) implements Node {
        /** Takes the parts of any {@code And} among these as its own, so that long chains stay shallow. */
        public And {
            var flat = new ArrayList<Node>();
            for (Node part : parts) {
                flat.addAll(part instanceof And and ? and.parts : List.of(part));
            }
            parts = List.copyOf(flat);
        }
    }

    /** Some part holds. */
    record Or(List<Node> parts) implements Node {
        /** Takes the parts of any {@code Or} among these as its own. */
        public Or {
            var flat = new ArrayList<Node>();
            for (Node part : parts) {
                flat.addAll(part instanceof Or or ? or.parts : List.of(part));
            }
            parts = List.copyOf(flat);
        }
    }

    /** The part does not hold. */
    record Not(Node part) implements Node {
        @Override
        public List<Node> parts() {
            return List.of(part);
        }
    }

    /** The conditions that it combines. A test has none. */
    default List<Node> parts() {
        return List.of();
    }

    /** The conditions that must all hold: the parts of an {@code And}, or else this one alone. */
    default List<Node> conjuncts() {
        return this instanceof And ? parts() : List.of(this);
    }

    /** All the tests at the ends of its branches. */
    default List<Node> leaves() {
        if (!(this instanceof And || this instanceof Or || this instanceof Not)) {
            return List.of(this);
        }
        var leaves = new ArrayList<Node>();
        for (Node part : parts()) {
            leaves.addAll(part.leaves());
        }
        return leaves;
    }

    /** Whether some test in it reads moves. An unreadable game then never matches, whatever the others say. */
    default boolean needsMoves() {
        for (Node part : parts()) {
            if (part.needsMoves()) {
                return true;
            }
        }
        return false;
    }
}
