package io.plykit.server.store;

import io.plykit.server.rules.Setup;
import io.plykit.server.rules.TimeControl;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;

/** The statements that change games. */
final class GameWrites {
    private static final String CREATE = """
            INSERT INTO plykit_games (id, game, board_rows, board_cols, board_k, start_fen, chess960,
                                      clock_limit, clock_increment, created, invite, host_token, host_name, host_seat)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING""";
    private static final String UPDATE = """
            UPDATE plykit_games
            SET stamp = ?, ply = ?, moves_hash = ?, winner_seat = ?, reason = ?, guest_token = ?, guest_name = ?,
                draw_offer = ?, rematch_offer = ?, deadline = ?, final_clock = ?, code = coalesce(?, code)
            WHERE number = ? AND id = ? AND stamp = ? AND ply = ?""";

    /** A damaged game may have rows beyond its last good move. */
    private static final String ADD_MOVE = """
            INSERT INTO plykit_moves (game, ply, move, clock) VALUES (?, ?, ?, ?)
            ON CONFLICT (game, ply) DO UPDATE SET move = excluded.move, clock = excluded.clock""";

    private static final String DROP_MOVES = "DELETE FROM plykit_moves WHERE game = ?";

    private GameWrites() {}

    /** Makes the changes in their order, and tells for each whether it found the game as it expected. */
    static List<Boolean> apply(Connection connection, List<Change> changes) throws SQLException {
        var applied = new ArrayList<Boolean>();
        var batch = new ArrayList<Change.Update>();
        for (Change change : changes) {
            if (change instanceof Change.Create create) {
                applied.addAll(update(connection, batch));
                batch.clear();
                applied.add(create(connection, create.header()));
            } else {
                batch.add((Change.Update) change);
            }
        }
        applied.addAll(update(connection, batch));
        return applied;
    }

    private static boolean create(Connection connection, GameHeader game) throws SQLException {
        Setup setup = game.setup();
        TimeControl clock = setup.clock();
        try (PreparedStatement insert = connection.prepareStatement(CREATE)) {
            insert.setString(1, game.id());
            insert.setString(2, setup.game());
            insert.setInt(3, setup.rows());
            insert.setInt(4, setup.cols());
            insert.setInt(5, setup.k());
            insert.setString(6, setup.fen());
            insert.setBoolean(7, setup.chess960());
            insert.setInt(8, clock == null ? 0 : clock.limit());
            insert.setInt(9, clock == null ? 0 : clock.increment());
            insert.setLong(10, game.created().getEpochSecond());
            insert.setBytes(11, game.inviteHash());
            insert.setBytes(12, game.host().tokenHash());
            insert.setString(13, game.host().name());
            insert.setInt(14, game.hostSeat());
            return insert.executeUpdate() == 1;
        }
    }

    private static List<Boolean> update(Connection connection, List<Change.Update> batch) throws SQLException {
        if (batch.isEmpty()) {
            return List.of();
        }
        var applied = new ArrayList<Boolean>();
        try (PreparedStatement rows = connection.prepareStatement(UPDATE);
                PreparedStatement moves = connection.prepareStatement(ADD_MOVE)) {
            for (Change.Update change : batch) {
                bind(rows, change);
                rows.addBatch();
            }
            for (int count : rows.executeBatch()) {
                Change.Update change = batch.get(applied.size());
                applied.add(count == 1);
                if (count == 1 && change.code() != null) {
                    dropMoves(connection, change.number());
                } else if (count == 1 && change.move() != null) {
                    moves.setLong(1, change.number());
                    moves.setInt(2, change.next().ply() - 1);
                    moves.setString(3, change.move().text());
                    moves.setLong(4, change.move().clock());
                    moves.addBatch();
                }
            }
            moves.executeBatch();
        }
        return applied;
    }

    private static void bind(PreparedStatement update, Change.Update change) throws SQLException {
        Revision next = change.next();
        Player guest = next.guest();
        update.setLong(1, next.stamp());
        update.setInt(2, next.ply());
        update.setLong(3, next.movesHash());
        update.setInt(4, next.status().winner());
        update.setString(5, next.status().reason());
        update.setBytes(6, guest == null ? null : guest.tokenHash());
        update.setString(7, guest == null ? null : guest.name());
        update.setInt(8, next.drawOffer());
        update.setInt(9, next.rematchOffer());
        update.setObject(10, next.deadline(), Types.BIGINT);
        update.setObject(11, next.finalClock(), Types.BIGINT);
        update.setBytes(12, change.code());
        update.setLong(13, change.number());
        update.setString(14, change.id());
        update.setLong(15, change.expected().stamp());
        update.setInt(16, change.expected().ply());
    }

    private static void dropMoves(Connection connection, long game) throws SQLException {
        try (PreparedStatement delete = connection.prepareStatement(DROP_MOVES)) {
            delete.setLong(1, game);
            delete.executeUpdate();
        }
    }
}
