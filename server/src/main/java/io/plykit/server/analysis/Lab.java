package io.plykit.server.analysis;

import io.plykit.chess.Color;
import io.plykit.chess.Game;
import io.plykit.chess.Move;
import io.plykit.chess.Position;
import io.plykit.chess.codec.GameCode;
import io.plykit.chess.codec.GameCodec;
import io.plykit.chess.pgn.PgnException;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.pgn.PgnMove;
import io.plykit.chess.pgn.PgnReader;
import io.plykit.server.play.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The chess lab's report on one game: each position, and what each codec spends on each move. */
public final class Lab {
    private static final int MAX_PLIES = 2000;

    private Lab() {}

    /** Reports on game {@code number}, from 1. The report lists all the games, and so does a refusal of this one. */
    public static Map<String, Object> ofPgn(byte[] pgn, int number) throws IOException {
        var titles = new ArrayList<String>();
        PgnGame chosen = null;
        String fault = "There is no game " + number + ".";
        try (var reader = new PgnReader(new ByteArrayInputStream(pgn))) {
            while (reader.next()) {
                try {
                    PgnGame game = reader.game();
                    titles.add(game.tag("White").orElse("?") + " – "
                            + game.tag("Black").orElse("?"));
                    if (reader.number() == number) {
                        chosen = game;
                    }
                } catch (PgnException e) {
                    titles.add("(unreadable)");
                    if (reader.number() == number) {
                        fault = "That PGN cannot be read: " + e.getMessage() + ".";
                    }
                }
            }
        }
        if (chosen == null) {
            throw new Refusal(
                    422, titles.isEmpty() ? "That text holds no chess game." : fault, Map.of("games", titles));
        }
        Map<String, Object> report = report(chosen);
        report.put("games", titles);
        return report;
    }

    public static Map<String, Object> ofCode(String code) {
        Game game;
        try {
            game = decodeNoFurtherThanNeeded(GameCode.parse(code));
        } catch (IllegalArgumentException e) {
            throw new Refusal(422, "The game cannot be shown, since " + e.getMessage() + ".");
        }
        return report(PgnGame.of(game));
    }

    /** A short code can hold a very long game. One ply past the limit is enough to refuse it. */
    private static Game decodeNoFurtherThanNeeded(GameCode code) {
        try {
            return code.decode(MAX_PLIES + 1);
        } catch (IllegalArgumentException shorterOrDamaged) {
            return code.decode();
        }
    }

    private static Map<String, Object> report(PgnGame pgn) {
        Game game = pgn.game();
        if (game.plies() > MAX_PLIES) {
            throw new Refusal(422, "The lab shows games of up to " + MAX_PLIES + " plies.");
        }
        var tags = new LinkedHashMap<String, String>();
        pgn.tagNames().forEach(name -> tags.put(name, pgn.tag(name).orElseThrow()));
        Position position = game.startPosition();
        var steps = new ArrayList<>(List.of(step(position, pgn.comments())));
        int textBytes = game.result().toString().length();
        for (PgnMove played : pgn.moves()) {
            Move move = played.move();
            Position next = position.play(move);
            String san = position.san(move);
            Map<String, Object> step = step(next, played.comments());
            step.put("san", san);
            step.put("uci", position.uci(move));
            steps.add(step);
            boolean white = position.turn() == Color.WHITE;
            textBytes += (white ? (position.moveNumber() + ". ").length() : 0) + san.length() + 1;
            position = next;
        }
        var report = new LinkedHashMap<String, Object>();
        report.put("tags", tags);
        report.put("result", game.result().toString());
        report.put("steps", steps);
        report.put("textBytes", textBytes);
        report.put("codecs", sizes(game));
        return report;
    }

    private static Map<String, Object> step(Position position, List<String> comments) {
        var step = new LinkedHashMap<String, Object>();
        step.put("fen", position.fen());
        step.put("check", position.isCheck());
        if (!comments.isEmpty()) {
            step.put("comment", String.join(" ", comments).strip());
        }
        return step;
    }

    private static List<Map<String, Object>> sizes(Game game) {
        var sizes = new ArrayList<Map<String, Object>>();
        for (GameCodec codec : GameCodec.all()) {
            GameCode code;
            try {
                code = codec.encode(game);
            } catch (IllegalArgumentException e) {
                // The plain codecs refuse null moves.
                continue;
            }
            sizes.add(Map.of(
                    "name", codec.name(),
                    "bytes", code.length(),
                    "code", code.toString(),
                    "bits",
                            Arrays.stream(code.bitsPerMove())
                                    .map(bits -> Math.round(100 * bits) / 100.0)
                                    .toArray()));
        }
        return sizes;
    }
}
