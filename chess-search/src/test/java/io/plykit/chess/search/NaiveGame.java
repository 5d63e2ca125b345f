package io.plykit.chess.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.plykit.chess.Game;
import io.plykit.chess.Move;
import io.plykit.chess.Piece;
import io.plykit.chess.Position;
import io.plykit.chess.Square;
import io.plykit.chess.pgn.PgnException;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.pgn.PgnReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * A game read the plain way, through the public API alone. If it is unreadable, it has no {@code pgn} and no boards.
 *
 * @param boards each position of the main line: 64 letters or dots from a1 on, and then w or b
 */
record NaiveGame(long number, String text, Map<String, String> tags, PgnGame pgn, List<String> boards) {
    private static final Pattern TAG = Pattern.compile("\\[(\\w+) \"(.*)\"]");

    static List<NaiveGame> readAll(String text) throws IOException {
        var games = new ArrayList<NaiveGame>();
        try (var reader = new PgnReader(new ByteArrayInputStream(text.getBytes(UTF_8)))) {
            while (reader.next()) {
                String own = new String(reader.text(), UTF_8);
                var tags = new HashMap<String, String>();
                TAG.matcher(own).results().forEach(tag -> tags.put(tag.group(1), tag.group(2)));
                try {
                    PgnGame pgn = reader.game();
                    games.add(new NaiveGame(reader.number(), own, tags, pgn, boards(pgn.game())));
                } catch (PgnException e) {
                    games.add(new NaiveGame(reader.number(), own, tags, null, List.of()));
                }
            }
        }
        return games;
    }

    private static List<String> boards(Game game) {
        Position position = game.startPosition();
        var boards = new ArrayList<>(List.of(board(position)));
        for (Move move : game.moves()) {
            position = position.play(move);
            boards.add(board(position));
        }
        return boards;
    }

    static String board(Position position) {
        var board = new StringBuilder();
        for (Square square : Square.values()) {
            board.append(position.pieceAt(square).map(Piece::letter).orElse('.'));
        }
        return board + position.fen().split(" ")[1];
    }

    static String mirrored(String board) {
        var image = new StringBuilder();
        for (int square = 0; square < 64; square++) {
            char piece = board.charAt(square ^ 56);
            image.append(Character.isUpperCase(piece) ? Character.toLowerCase(piece) : Character.toUpperCase(piece));
        }
        return image + (board.endsWith("w") ? "b" : "w");
    }

    boolean isReadable() {
        return pgn != null;
    }

    String tag(String name) {
        return tags.getOrDefault(name, "?");
    }

    /** The rating, or -1. */
    int rating(String side) {
        return tag(side + "Elo").equals("?") ? -1 : Integer.parseInt(tag(side + "Elo"));
    }

    /** The date with its question marks, which begins with one if it is unknown. */
    String date() {
        return tag("Date").startsWith("?") ? tag("UTCDate") : tag("Date");
    }

    String family(String side) {
        return tag(side).split(",")[0].replace('ü', 'u').toLowerCase();
    }

    /** The rule of duplicates, for the tags that random games have. */
    boolean isCopyOf(NaiveGame earlier) {
        if (!isReadable() || !earlier.isReadable()) {
            return text.strip().equals(earlier.text.strip());
        }
        Game game = pgn.game();
        Game other = earlier.pgn.game();
        if (!game.moves().equals(other.moves())
                || game.result() != other.result()
                || !game.startPosition().epd().equals(other.startPosition().epd())) {
            return false;
        }
        boolean sameNotes = notes().equals(earlier.notes());
        if (game.plies() < 20 || !hasPlayers() || !earlier.hasPlayers()) {
            return sameNotes && tags.equals(earlier.tags);
        }
        return (sameNotes || notes().isEmpty())
                && player("White").equals(earlier.player("White"))
                && player("Black").equals(earlier.player("Black"))
                && agree(date(), earlier.date())
                && agree(tag("UTCDate"), earlier.tag("UTCDate"))
                && agree(tag("Round"), earlier.tag("Round"));
    }

    private boolean hasPlayers() {
        return !tag("White").equals("?") && !tag("Black").equals("?");
    }

    private String player(String side) {
        return family(side) + tag(side).split(",")[1].strip().charAt(0);
    }

    /** The movetext, if it has a comment or a variation. */
    private String notes() {
        String movetext = text.substring(text.indexOf("\n\n")).strip();
        return movetext.contains("{") ? movetext : "";
    }

    private static boolean agree(String one, String other) {
        String known = one.split("\\?", -1)[0];
        String otherKnown = other.split("\\?", -1)[0];
        return known.startsWith(otherKnown) || otherKnown.startsWith(known);
    }
}
