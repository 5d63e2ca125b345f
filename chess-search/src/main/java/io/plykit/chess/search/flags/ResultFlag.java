package io.plykit.chess.search.flags;

import io.plykit.chess.Result;
import io.plykit.chess.search.condition.GameTest;
import io.plykit.chess.search.condition.Node;
import io.plykit.chess.search.condition.TagTest;
import io.plykit.chess.search.condition.ValueTest;
import io.plykit.chess.search.filter.FilterException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A value of {@code --result}, or of its twin. What a win and a loss mean depends on the player that another flag names. */
record ResultFlag(String name, Set<Result> results, boolean win, boolean loss) {
    static ResultFlag read(String name, String text) {
        var words = new ArrayList<Object>(List.of(Result.values()));
        words.addAll(List.of("draw", "win", "loss"));
        var chosen = new ArrayList<Object>();
        for (String word : Words.alternatives(text)) {
            chosen.add(word.equals("1/2") || word.equals("½-½") ? "draw" : Words.oneOf(word, words));
        }
        Set<Result> results = EnumSet.noneOf(Result.class);
        for (Result result : Result.values()) {
            if (chosen.contains(result) || (result == Result.DRAW && chosen.contains("draw"))) {
                results.add(result);
            }
        }
        return new ResultFlag(name, results, chosen.contains("win"), chosen.contains("loss"));
    }

    Node toCondition(@Nullable TagTest player) {
        Node plain = new GameTest.ResultIn(results);
        if (!win && !loss) {
            return plain;
        } else if (player == null) {
            throw new FilterException(name, "win or loss needs --player, --white or --black, to say whose it is");
        }
        var alternatives = new ArrayList<>(results.isEmpty() ? List.<Node>of() : List.of(plain));
        var sameName = new ValueTest.Name(((ValueTest.Name) player.value()).name(), null);
        for (String side : player.tags()) {
            Set<Result> ofSide = EnumSet.noneOf(Result.class);
            if (side.equals("White") ? win : loss) {
                ofSide.add(Result.WHITE_WINS);
            }
            if (side.equals("White") ? loss : win) {
                ofSide.add(Result.BLACK_WINS);
            }
            alternatives.add(new Node.And(List.of(new TagTest(side, sameName), new GameTest.ResultIn(ofSide))));
        }
        return new Node.Or(alternatives);
    }
}
