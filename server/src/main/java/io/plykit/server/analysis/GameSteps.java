package io.plykit.server.analysis;

import io.plykit.chess.Move;
import io.plykit.chess.Opening;
import io.plykit.chess.Position;
import io.plykit.chess.pgn.MoveFacts;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.pgn.PgnMove;
import io.plykit.server.play.Refusal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** A game as the page steps through it: each position, with its move, comments, glyphs and nested variations. */
public final class GameSteps {
    /** Each step carries a FEN, so this keeps an answer to a few megabytes. */
    private static final int MOST_MOVES = 20_000;

    private final UnaryOperator<String> decoding;
    private int moves;

    private GameSteps(UnaryOperator<String> decoding) {
        this.decoding = decoding;
    }

    /**
     * The start position, and then one step for each move of the main line.
     *
     * @param decoding turns a comment as the reader gives it into the text to show
     */
    public static List<Map<String, Object>> of(PgnGame game, UnaryOperator<String> decoding) {
        var writer = new GameSteps(decoding);
        Position start = game.game().startPosition();
        var steps = new ArrayList<>(List.of(stepAt(start)));
        writer.putComments(steps.get(0), "comment", game.comments());
        steps.addAll(writer.line(start, game.moves(), game.moveFacts()));
        return steps;
    }

    private List<Map<String, Object>> line(Position start, List<PgnMove> line, List<MoveFacts> facts) {
        moves += line.size();
        if (moves > MOST_MOVES) {
            throw new Refusal(
                    422, "A game is shown only if it has at most " + MOST_MOVES + " plies, variations included.");
        }
        var steps = new ArrayList<Map<String, Object>>();
        Position position = start;
        for (PgnMove played : line) {
            Position before = position;
            position = before.play(played.move());
            Map<String, Object> step = after(before, played.move());
            putFacts(step, facts.get(steps.size()));
            putComments(step, "comment", played.comments());
            putComments(step, "commentBefore", played.commentsBefore());
            if (!played.glyphs().isEmpty()) {
                step.put("glyphs", played.glyphs());
            }
            if (!played.variations().isEmpty()) {
                var variations = new ArrayList<List<Map<String, Object>>>();
                for (List<PgnMove> variation : played.variations()) {
                    variations.add(line(before, variation, MoveFacts.ofLine(variation, before.turn())));
                }
                step.put("variations", variations);
            }
            steps.add(step);
        }
        return steps;
    }

    /** The step that a move leads to. */
    public static Map<String, Object> after(Position before, Move move) {
        Map<String, Object> step = stepAt(before.play(move));
        step.put("san", before.san(move));
        step.put("uci", before.uci(move));
        return step;
    }

    private static Map<String, Object> stepAt(Position position) {
        var step = new LinkedHashMap<String, Object>();
        step.put("fen", position.fen());
        step.put("check", position.isCheck());
        Opening.of(position).ifPresent(opening -> step.put("opening", opening.toString()));
        return step;
    }

    private static void putFacts(Map<String, Object> step, MoveFacts facts) {
        facts.clock().ifPresent(time -> step.put("clock", time.toMillis()));
        facts.timeSpent().ifPresent(time -> step.put("spent", time.toMillis()));
        facts.centipawns().ifPresent(score -> step.put("cp", score));
        facts.mate().ifPresent(moves -> step.put("mate", moves));
    }

    private void putComments(Map<String, Object> step, String field, List<String> comments) {
        if (!comments.isEmpty()) {
            step.put(field, decoding.apply(String.join(" ", comments)).strip());
        }
    }
}
