package io.plykit.server.api;

import io.plykit.chess.codec.GameCode;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.pgn.PgnWriter;
import io.plykit.server.play.Match;
import io.plykit.server.play.Progress;
import io.plykit.server.play.Refusal;
import io.plykit.server.rules.ChessCodes;
import io.plykit.server.rules.GameStatus;
import io.plykit.server.rules.PlayedMove;
import io.plykit.server.rules.TimeControl;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A chess game as it stands now, for other programs. Its clocks are in whole seconds, as Lichess exports them. */
final class ChessExport {
    private final Progress game;
    private final List<PlayedMove> moves;

    ChessExport(Match match) {
        if (!match.setup().isChess()) {
            throw new Refusal(404, "This is not a chess game.");
        }
        game = match.catchUp();
        moves = game.played().stream()
                .map(move -> new PlayedMove(move.text(), move.clock() - move.clock() % 1000))
                .toList();
    }

    GameCode code() {
        return ChessCodes.encode(game.setup(), moves, game.status());
    }

    byte[] pgn() throws IOException {
        String date =
                game.header().created().atOffset(ZoneOffset.UTC).toLocalDate().toString();
        List<@Nullable String> names = GameJson.names(game.header(), game.revision());
        TimeControl clock = game.setup().clock();
        PgnGame tagged = PgnGame.of(ChessCodes.game(game.setup(), moves, game.status()))
                .withTag("Event", "Casual game")
                .withTag("Date", date.replace('-', '.'))
                .withTag("White", Objects.requireNonNullElse(names.get(0), "?"))
                .withTag("Black", Objects.requireNonNullElse(names.get(1), "?"))
                .withTag("TimeControl", clock == null ? "-" : clock.limit() + "+" + clock.increment())
                .withTag("Termination", termination(game.status()));
        var pgn = new ByteArrayOutputStream();
        try (var writer = new PgnWriter(pgn)) {
            writer.write(tagged);
        }
        return pgn.toByteArray();
    }

    private static String termination(GameStatus status) {
        if (status.timedOut()) {
            return "Time forfeit";
        } else if (status.calledOff()) {
            return "Abandoned";
        }
        return status.ended() ? "Normal" : "Unterminated";
    }
}
