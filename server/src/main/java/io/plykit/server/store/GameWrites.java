package io.plykit.server.store;

import io.plykit.server.rules.Setup;
import io.plykit.server.rules.TimeControl;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;

/** The statements that change games. Only the thread that commits uses them. */
final class GameWrites {
    private static final String CREATE = """
            INSERT INTO plykit_games (id, game, board_rows, board_cols, board_k, start_fen, chess960,
                                      clock_limit, clock_increment, created, invite, host_token, host_name, host_seat)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING""";
    private static final String UPDATE = """
            UPDATE plykit_games
            SET stamp = ?, ply = ?, moves_hash = ?, draw_offer = ?, deadline = ?, winner_seat = ?, reason = ?,
                guest_token = ?, guest_name = ?, rematch_offer = ?, final_clock = ?, code = coalesce(?, code)
            WHERE number = ? AND id = ? AND stamp = ? AND ply = ?""";

    /** The same, with only the columns that a move in the middle of a game can change. */
    private static final String UPDATE_FOR_MOVE = """
            UPDATE plykit_games
            SET stamp = ?, ply = ?, moves_hash = ?, draw_offer = ?, deadline = ?
            WHERE number = ? AND id = ? AND stamp = ? AND ply = ?""";

    /** A damaged game may have rows beyond its last good move. */
    private static final String ADD_MOVE = """
            INSERT INTO plykit_moves (game, ply, move, clock) VALUES (?, ?, ?, ?)
            ON CONFLICT (game, ply) DO UPDATE SET move = excluded.move, clock = excluded.clock""";

    private static final String DROP_MOVES = "DELETE FROM plykit_moves WHERE game = ?";

    private final StatementCache statements = new StatementCache();

    /** Makes the changes in their order, and tells for each whether it found the game as it expected. */
    List<Boolean> apply(Connection connection, List<Change> changes) throws SQLException {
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

    private List<Boolean> update(Connection connection, List<Change.Update> batch) throws SQLException {
        if (batch.isEmpty()) {
            return List.of();
        }
        var applied = new ArrayList<Boolean>();
        boolean onlyMoves = batch.stream().allMatch(GameWrites::isMoveInMidGame);
        PreparedStatement rows = statements.prepare(connection, onlyMoves ? UPDATE_FOR_MOVE : UPDATE);
        PreparedStatement moves = statements.prepare(connection, ADD_MOVE);
        for (Change.Update change : batch) {
            bind(rows, change, onlyMoves);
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
        return applied;
    }

    private static boolean isMoveInMidGame(Change.Update change) {
        return change.move() != null
                && !change.expected().status().ended()
                && !change.next().status().ended();
    }

    private static void bind(PreparedStatement update, Change.Update change, boolean onlyMoves) throws SQLException {
        Revision next = change.next();
        int index = 0;
        update.setLong(++index, next.stamp());
        update.setInt(++index, next.ply());
        update.setLong(++index, next.movesHash());
        update.setInt(++index, next.drawOffer());
        update.setObject(++index, next.deadline(), Types.BIGINT);
        if (!onlyMoves) {
            Player guest = next.guest();
            update.setInt(++index, next.status().winner());
            update.setString(++index, next.status().reason());
            update.setBytes(++index, guest == null ? null : guest.tokenHash());
            update.setString(++index, guest == null ? null : guest.name());
            update.setInt(++index, next.rematchOffer());
            update.setObject(++index, next.finalClock(), Types.BIGINT);
            update.setBytes(++index, change.code());
        }
        update.setLong(++index, change.number());
        update.setString(++index, change.id());
        update.setLong(++index, change.expected().stamp());
        update.setInt(++index, change.expected().ply());
    }

    private void dropMoves(Connection connection, long game) throws SQLException {
        PreparedStatement delete = statements.prepare(connection, DROP_MOVES);
        delete.setLong(1, game);
        delete.executeUpdate();
    }
}
