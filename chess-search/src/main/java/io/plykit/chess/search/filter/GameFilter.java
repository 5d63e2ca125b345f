package io.plykit.chess.search.filter;

import io.plykit.chess.Result;
import io.plykit.chess.archive.batch.Batch;
import io.plykit.chess.archive.batch.MainLine;
import io.plykit.chess.bitboard.MoveGenerator;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** A filter that looks past the tags, at one game at a time. A bad value is an {@link IllegalArgumentException}. */
interface GameFilter {
    boolean holds(Batch batch, int game) throws IOException;

    default GameFilter twin() {
        return (batch, game) -> !holds(batch, game);
    }

    static GameFilter result(String text) {
        Set<Result> wanted = EnumSet.noneOf(Result.class);
        for (String word : Words.alternatives(text)) {
            boolean isDraw = word.equalsIgnoreCase("draw") || word.equals("1/2") || word.equals("½-½");
            wanted.add(isDraw ? Result.DRAW : Words.oneOf(word, List.of(Result.values())));
        }
        return (batch, game) -> wanted.contains(batch.result(game));
    }

    static GameFilter unreadable() {
        return (batch, game) -> !batch.isReadable(game);
    }

    static GameFilter plies(String text) {
        Ranges range = Ranges.ofNumbers(text);
        return (batch, game) -> batch.isReadable(game) && range.contains(batch.plies(game));
    }

    static GameFilter has(String text) {
        return Words.oneOf(text, List.of("clocks", "evals")).equals("clocks")
                ? (batch, game) -> batch.clocks(game).length > 0
                : (batch, game) -> batch.evaluations(game).length > 0;
    }

    static GameFilter ending(String text) {
        boolean inCheck = Words.oneOf(text, List.of("checkmate", "stalemate")).equals("checkmate");
        ThreadLocal<MoveGenerator> generators = ThreadLocal.withInitial(MoveGenerator::new);
        return (batch, game) -> {
            MainLine line = batch.mainLine(game);
            boolean hasMoved = true;
            while (hasMoved) {
                hasMoved = line.next();
            }
            return line.board().inCheck() == inCheck
                    && !generators.get().generate(line.board()).canMove();
        };
    }
}
