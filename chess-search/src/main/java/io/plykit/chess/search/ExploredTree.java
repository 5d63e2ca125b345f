package io.plykit.chess.search;

import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.search.explore.MoveTree;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The lines that were played from one position, with their counts. It is immutable. */
public final class ExploredTree {
    private final MoveTree tree;

    ExploredTree(MoveTree tree) {
        this.tree = tree;
    }

    /** Returns it as one game, whose moves have their counts as comments. The most played move is the main line. */
    public PgnGame toGame() {
        return tree.toGame();
    }

    /**
     * Returns the maps, lists, numbers and strings that a JSON library writes in the shape of Lichess's explorer. Each
     * move has its replies as {@code moves} of its own.
     */
    public Map<String, Object> toJson() {
        var json = new LinkedHashMap<String, Object>(ExploredMove.toJson(tree.score()));
        json.put("moves", toJson(tree.branches()));
        return json;
    }

    private static List<Map<String, Object>> toJson(List<MoveTree.Branch> branches) {
        return branches.stream().map(ExploredTree::toJson).toList();
    }

    private static Map<String, Object> toJson(MoveTree.Branch branch) {
        var json = new LinkedHashMap<String, Object>();
        json.put("uci", branch.uci());
        json.put("san", branch.san());
        json.putAll(ExploredMove.toJson(branch.score()));
        json.put("moves", toJson(branch.replies()));
        return json;
    }
}
