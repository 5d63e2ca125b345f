package io.plykit.server.rules;

import io.plykit.chess.Color;
import io.plykit.chess.Game;
import io.plykit.chess.Move;
import io.plykit.chess.Position;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Chess, whose moves are read as SAN or UCI and stored as UCI. A draw that could be claimed is declared at once. */
final class ChessBoard implements Board {
    /** The game at each ply, so that a repeated move is read in its own position without a walk back. */
    private final List<Game> history = new ArrayList<>();

    private final Setup setup;

    ChessBoard(Setup setup) {
        this.setup = setup;
        history.add(Game.from(setup.startPosition()));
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
    public int plies() {
        return game().plies();
    }

    @Override
    public boolean canWin(int seat) {
        return MatingMaterial.suffices(game().position(), seat == 1 ? Color.WHITE : Color.BLACK);
    }

    @Override
    public GameStatus status() {
        return game().ending()
                .map(ending -> switch (ending) {
                    case CHECKMATE -> new GameStatus(3 - setup.seatToMove(plies()), "checkmate");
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
        fields.put("variant", setup.chess960() ? "chess960" : "standard");
        fields.put("startFen", game().startPosition().fen());
        fields.put("fen", position.fen());
        fields.put("check", position.isCheck());
        fields.put("san", san);
        fields.put(
                "legalMoves", position.legalMoves().stream().map(position::uci).toList());
        return fields;
    }
}
