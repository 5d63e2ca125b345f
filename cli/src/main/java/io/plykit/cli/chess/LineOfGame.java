package io.plykit.cli.chess;

import io.plykit.chess.Game;
import io.plykit.chess.Move;
import io.plykit.chess.MoveException;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.pgn.PgnMove;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/** Finds a line among a game's main line and variations, by its moves from the game's start. */
final class LineOfGame {
    /** A move of the game, with the one that leads to it. Several variations may begin with the same move. */
    private record Step(
            List<PgnMove> line, int index, @Nullable Step previous) {
        PgnMove move() {
            return line.get(index);
        }
    }

    private LineOfGame() {}

    /**
     * Returns the game that has this line as its main line. Move numbers in it are passed over.
     *
     * @throws IllegalArgumentException if a move is illegal, or the game does not have it
     */
    static PgnGame follow(PgnGame game, String moves) {
        Game played = game.game().atPly(0);
        var choices = new ArrayList<Step>();
        addChoices(game.moves(), 0, null, choices);
        Step reached = null;
        for (var words = new StringTokenizer(moves.replaceAll("\\d*[.…]+", " ")); words.hasMoreTokens(); ) {
            String word = words.nextToken();
            Move move = parse(played, word);
            List<Step> taken = choices.stream()
                    .filter(step -> step.move().move().equals(move))
                    .toList();
            if (taken.isEmpty()) {
                throw new IllegalArgumentException("no line of the game has " + word + " at move "
                        + played.position().moveNumber());
            }
            choices.clear();
            taken.forEach(step -> addChoices(step.line, step.index + 1, step, choices));
            reached = taken.get(0);
            played = played.play(move);
        }
        var line = new ArrayList<PgnMove>();
        for (Step step = reached; step != null; step = step.previous) {
            line.add(step.move());
        }
        Collections.reverse(line);
        return PgnGame.of(played.startPosition(), line, game.game().result());
    }

    private static Move parse(Game played, String word) {
        try {
            return played.position().parseMove(word);
        } catch (MoveException e) {
            throw new IllegalArgumentException(
                    "--line: " + e.getMessage() + " at move "
                            + played.position().moveNumber(),
                    e);
        }
    }

    /** Adds a line's move at this place, and all that could have been played instead. */
    private static void addChoices(List<PgnMove> line, int index, @Nullable Step previous, List<Step> choices) {
        if (index < line.size()) {
            choices.add(new Step(line, index, previous));
            line.get(index).variations().forEach(variation -> addChoices(variation, 0, previous, choices));
        }
    }
}
