package io.plykit.server;

import io.plykit.server.Service.Answer;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** One game on one server, with both its tokens. */
public record Table(Service service, String id, String first, String second) {
    public String path() {
        return "/api/games/" + id;
    }

    public Table on(Service other) {
        return new Table(other, id, first, second);
    }

    public String[] bearer(int seat) {
        return new String[] {"Authorization", "Bearer " + (seat == 1 ? first : second)};
    }

    public CompletableFuture<Answer> moveLater(int seat, int ply, String move) {
        return service.postLater(path() + "/moves", "{\"ply\":" + ply + ",\"move\":\"" + move + "\"}", bearer(seat));
    }

    public Answer move(int seat, int ply, String move) {
        return moveLater(seat, ply, move).join();
    }

    /** Plays moves, with spaces between them, from a ply on. Gives the last answer. */
    public Answer play(int ply, String moves) {
        Answer last = null;
        for (String move : moves.split(" ")) {
            last = move(ply % 2 + 1, ply++, move).expect(200);
        }
        return last;
    }

    public Answer resign(int seat) {
        return service.post(path() + "/resign", "", bearer(seat));
    }

    public Answer draw(int seat, boolean agree) {
        return drawLater(seat, agree).join().expect(200);
    }

    public CompletableFuture<Answer> drawLater(int seat, boolean agree) {
        return service.postLater(path() + "/draw", "{\"agree\":" + agree + "}", bearer(seat));
    }

    /** Sends a body to one of the game's routes, from a seat. The body's strings are in single quotes. */
    public Answer post(int seat, String route, String body) {
        return service.post(path() + "/" + route, body.replace('\'', '"'), bearer(seat));
    }

    public Answer rematch(int seat) {
        return service.post(path() + "/rematch", "", bearer(seat));
    }

    public Answer state() {
        return service.get(path()).expect(200);
    }

    public List<String> moves() {
        var moves = new ArrayList<String>();
        state().json().get("moves").forEach(move -> moves.add(move.asText()));
        return moves;
    }

    public Events watch(String... headers) throws IOException, InterruptedException {
        return new Events(service.request(path() + "/events", headers));
    }

    /** Stores the moves 0,0 and 0,1 and so on behind the server's back, which is quicker than playing them. */
    public void fill(int plies) throws SQLException {
        try (Connection connection = service.database()) {
            connection.createStatement().execute("""
                    WITH RECURSIVE plies (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM plies WHERE n + 1 < %d)
                    INSERT INTO plykit_moves (game, ply, move)
                    SELECT number, n, '0,' || n FROM plykit_games, plies WHERE id = '%s'
                    """.formatted(plies, id));
            connection.createStatement().execute("UPDATE plykit_games SET ply = " + plies + " WHERE id = '" + id + "'");
        }
    }
}
