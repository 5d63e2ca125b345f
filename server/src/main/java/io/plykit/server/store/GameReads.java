package io.plykit.server.store;

import io.plykit.server.rules.GameStatus;
import io.plykit.server.rules.PlayedMove;
import io.plykit.server.rules.Setup;
import io.plykit.server.rules.TimeControl;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The queries that read games. */
final class GameReads {
    private static final String GAME = """
            SELECT number, game, board_rows, board_cols, board_k, start_fen, chess960, clock_limit, clock_increment,
                   created, invite, host_token, host_name, host_seat, guest_token, guest_name,
                   untimed_seat, rematch_of, stamp, ply, moves_hash, winner_seat, reason, deadline, stopped_clock, code,
                   draw_offers, draw_offer_seat, draw_declined, rematch_offers, rematch_offer, rematch_declined
            FROM plykit_games WHERE id = ?""";
    private static final String MOVES =
            "SELECT ply, move, clock FROM plykit_moves WHERE game = ? AND ply >= ? AND ply < ? ORDER BY ply";
    private static final String FIRST_DEADLINE = "SELECT min(deadline) FROM plykit_games WHERE deadline IS NOT NULL";
    private static final String OVERDUE = "SELECT id FROM plykit_games WHERE deadline <= ? ORDER BY deadline LIMIT ?";

    private GameReads() {}

    static Optional<StoredGame> game(Connection connection, String id, int fromPly) throws SQLException {
        Optional<StoredGame> game = rowAndMoves(connection, id, fromPly);
        // A chess game may end between the two queries, and its moves give way to its code.
        boolean lacksMoves = game.filter(read -> read.code() == null)
                .filter(read -> read.moves().size() < read.revision().ply() - fromPly)
                .isPresent();
        return lacksMoves ? rowAndMoves(connection, id, fromPly) : game;
    }

    private static Optional<StoredGame> rowAndMoves(Connection connection, String id, int fromPly) throws SQLException {
        try (PreparedStatement query = connection.prepareStatement(GAME)) {
            query.setString(1, id);
            try (ResultSet row = query.executeQuery()) {
                if (!row.next()) {
                    return Optional.empty();
                }
                long number = row.getLong("number");
                Revision revision = revision(row);
                byte[] code = row.getBytes("code");
                List<PlayedMove> moves = code == null && revision.ply() > fromPly
                        ? moves(connection, number, fromPly, revision.ply())
                        : List.of();
                return Optional.of(new StoredGame(number, header(id, row), revision, code, moves));
            }
        }
    }

    private static GameHeader header(String id, ResultSet row) throws SQLException {
        int limit = row.getInt("clock_limit");
        var setup = new Setup(
                row.getString("game"),
                row.getInt("board_rows"),
                row.getInt("board_cols"),
                row.getInt("board_k"),
                row.getString("start_fen"),
                row.getBoolean("chess960"),
                limit == 0 ? null : new TimeControl(limit, row.getInt("clock_increment")));
        return new GameHeader(
                id,
                setup,
                Instant.ofEpochSecond(row.getLong("created")),
                row.getBytes("invite"),
                new Player(row.getBytes("host_token"), row.getString("host_name")),
                row.getInt("host_seat"),
                row.getInt("untimed_seat"),
                row.getString("rematch_of"));
    }

    private static Revision revision(ResultSet row) throws SQLException {
        byte[] guestToken = row.getBytes("guest_token");
        return new Revision(
                row.getLong("stamp"),
                row.getInt("ply"),
                row.getLong("moves_hash"),
                new GameStatus(row.getInt("winner_seat"), row.getString("reason")),
                guestToken == null ? null : new Player(guestToken, row.getString("guest_name")),
                new Offers(row.getInt("draw_offers"), row.getInt("draw_offer_seat"), row.getInt("draw_declined")),
                new Offers(row.getInt("rematch_offers"), row.getInt("rematch_offer"), row.getInt("rematch_declined")),
                longOrNull(row, row.findColumn("deadline")),
                longOrNull(row, row.findColumn("stopped_clock")));
    }

    private static @Nullable Long longOrNull(ResultSet row, int column) throws SQLException {
        long value = row.getLong(column);
        return row.wasNull() ? null : value;
    }

    /** Stops before the first move that is missing. */
    private static List<PlayedMove> moves(Connection connection, long game, int from, int to) throws SQLException {
        try (PreparedStatement query = connection.prepareStatement(MOVES)) {
            query.setLong(1, game);
            query.setInt(2, from);
            query.setInt(3, to);
            var moves = new ArrayList<PlayedMove>();
            try (ResultSet rows = query.executeQuery()) {
                while (rows.next() && rows.getInt(1) == from + moves.size()) {
                    moves.add(new PlayedMove(rows.getString(2), rows.getLong(3)));
                }
            }
            return moves;
        }
    }

    static Optional<Long> firstDeadline(Connection connection) throws SQLException {
        try (PreparedStatement query = connection.prepareStatement(FIRST_DEADLINE);
                ResultSet row = query.executeQuery()) {
            row.next();
            return Optional.ofNullable(longOrNull(row, 1));
        }
    }

    static List<String> overdue(Connection connection, long time, int most) throws SQLException {
        try (PreparedStatement query = connection.prepareStatement(OVERDUE)) {
            query.setLong(1, time);
            query.setInt(2, most);
            var ids = new ArrayList<String>();
            try (ResultSet rows = query.executeQuery()) {
                while (rows.next()) {
                    ids.add(rows.getString(1));
                }
            }
            return ids;
        }
    }
}
