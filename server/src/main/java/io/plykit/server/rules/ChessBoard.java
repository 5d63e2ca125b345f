package io.plykit.server.rules;

import io.plykit.chess.Game;
import io.plykit.chess.Move;
import io.plykit.chess.Position;
import io.plykit.chess.Result;
import io.plykit.chess.codec.GameCode;
import io.plykit.chess.codec.GameCodec;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Chess, whose moves are read as SAN or UCI and stored as UCI. A draw that could be claimed is declared at once. */
public final class ChessBoard implements Board {
    /** The game at each ply, so that a repeated move is read in its own position without a walk back. */
    private final List<Game> history = new ArrayList<>(List.of(Game.start()));

    ChessBoard() {}

    /** The game that these stored moves make. */
    public static Game replay(List<String> moves, GameStatus outcome) {
        Game game = Game.start();
        for (String move : moves) {
            game = game.play(move);
        }
        return game.withResult(result(outcome));
    }

    private static Result result(GameStatus outcome) {
        return switch (outcome.winner()) {
            case 1 -> Result.WHITE_WINS;
            case 2 -> Result.BLACK_WINS;
            default -> outcome.ended() ? Result.DRAW : Result.UNKNOWN;
        };
    }

    private Game game() {
        return history.get(history.size() - 1);
    }

    @Override
    public String play(String text) {
        Position position = game().position();
        Move move = position.parseMove(text);
        if (move.equals(Move.NULL)) {
            throw new IllegalArgumentException("a player may not pass");
        }
        history.add(game().play(move));
        return position.uci(move);
    }

    @Override
    public String spell(int ply, String move) {
        Position position = history.get(ply).position();
        return position.uci(position.parseMove(move));
    }

    @Override
    public GameStatus outcome() {
        return game().ending()
                .map(ending -> switch (ending) {
                    case CHECKMATE -> new GameStatus(2 - game().plies() % 2, "checkmate");
                    case STALEMATE -> GameStatus.draw("stalemate");
                    case INSUFFICIENT_MATERIAL -> GameStatus.draw("insufficient-material");
                    case THREEFOLD_REPETITION, FIVEFOLD_REPETITION -> GameStatus.draw("threefold-repetition");
                    case FIFTY_MOVES, SEVENTY_FIVE_MOVES -> GameStatus.draw("fifty-moves");
                })
                .orElse(GameStatus.PLAYING);
    }

    @Override
    public Map<String, Object> describe(int ply) {
        Position position = history.get(ply).position();
        var san = new ArrayList<String>();
        for (Move move : history.get(ply).moves()) {
            san.add(history.get(san.size()).position().san(move));
        }
        var fields = new LinkedHashMap<String, Object>();
        fields.put("fen", position.fen());
        fields.put("check", position.isCheck());
        fields.put("san", san);
        fields.put(
                "legalMoves", position.legalMoves().stream().map(position::uci).toList());
        return fields;
    }

    @Override
    public byte[] code(GameStatus outcome) {
        return GameCodec.fast().encode(game().withResult(result(outcome))).toBytes();
    }

    @Override
    public List<String> movesOf(byte[] code) {
        Game game = GameCode.of(code).decode();
        var moves = new ArrayList<String>();
        Position position = game.startPosition();
        for (Move move : game.moves()) {
            moves.add(position.uci(move));
            position = position.play(move);
        }
        return moves;
    }
}
