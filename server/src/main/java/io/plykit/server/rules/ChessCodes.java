package io.plykit.server.rules;

import io.plykit.chess.Game;
import io.plykit.chess.Move;
import io.plykit.chess.Position;
import io.plykit.chess.Result;
import io.plykit.chess.codec.GameCode;
import io.plykit.chess.codec.GameCodec;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A hosted chess game as the chess library's {@link Game}, and as the code that is stored once it has ended. */
public final class ChessCodes {
    private ChessCodes() {}

    public static Game game(Setup setup, List<PlayedMove> moves, GameStatus status) {
        Game game = Game.from(setup.startPosition());
        for (PlayedMove played : moves) {
            Move move = game.position().parseMove(played.text());
            game = setup.clock() == null ? game.play(move) : game.play(move, Duration.ofMillis(played.clock()));
        }
        return game.withResult(result(status));
    }

    private static Result result(GameStatus status) {
        return switch (status.winner()) {
            case 1 -> Result.WHITE_WINS;
            case 2 -> Result.BLACK_WINS;
            default -> status.ended() && !status.calledOff() ? Result.DRAW : Result.UNKNOWN;
        };
    }

    /** The game's {@code fast} code, with its clocks if it is timed. */
    public static GameCode encode(Setup setup, List<PlayedMove> moves, GameStatus status) {
        GameCodec codec =
                setup.clock() == null ? GameCodec.fast() : GameCodec.fast().withClocks();
        return codec.encode(game(setup, moves, status));
    }

    public static List<PlayedMove> decode(byte[] code) {
        Game game = GameCode.of(code).decode();
        List<Optional<Duration>> clocks = game.clocks();
        var moves = new ArrayList<PlayedMove>();
        Position position = game.startPosition();
        for (Move move : game.moves()) {
            long clock = clocks.get(moves.size()).orElse(Duration.ZERO).toMillis();
            moves.add(new PlayedMove(position.uci(move), clock));
            position = position.play(move);
        }
        return moves;
    }

    /** Loads the codec's models, which would otherwise delay the end of the first game. */
    public static void warmUp() {
        Setup timed = Setup.chess(Position.start(), new TimeControl(1, 0));
        encode(timed, List.of(new PlayedMove("e2e4", 1000)), GameStatus.AGREED_DRAW);
    }
}
