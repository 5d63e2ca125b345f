package io.plykit.chess.search;

import io.plykit.chess.Game;
import io.plykit.chess.Move;
import io.plykit.chess.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Seeded games with all that shortcuts get wrong: promotions, set-ups, Chess960, null moves and transpositions. */
final class RandomGames {
    static final List<String> FAMILIES = List.of("Carlsen", "Li", "Oliver", "Muller", "Polgar");
    static final List<String> EVENTS = List.of("Olympiad", "Rated Blitz game", "Zürich Open", "?");

    /** Several of them reach one position by different orders, also with a pawn that takes two steps. */
    static final List<String> OPENINGS = List.of(
            "",
            "e4 c5 Nf3 d6",
            "Nf3 c5 e4 d6",
            "e3 d6 e4 c6 Nf3 c5",
            "e3 c6 e4 c5 Nf3 d6",
            "Nf3 Nf6 Ng1 Ng8 e4 c5 Nf3 d6",
            "d4 Nf6 c4 e6",
            "c4 e6 d4 Nf6",
            "e4 -- d4",
            "c3 e5 c4 Nf6 d3",
            "f3 e5 g4 Qh4#");

    private static final List<String> SET_UPS = List.of(
            "4k3/PP4pp/8/8/8/8/PP4pp/4K3 w - - 0 1",
            "r3k2r/1P4P1/8/8/8/8/1p4p1/R3K2R b KQkq - 7 30",
            "7k/5K2/8/6Q1/8/8/8/8 w - - 0 1",
            "3rk3/8/8/8/8/8/8/2BRK3 b - - 0 1",
            "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2",
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 0 1");

    private final Random random;
    private final List<String> made = new ArrayList<>();

    RandomGames(long seed) {
        random = new Random(seed);
    }

    String next(int games) {
        var text = new StringBuilder();
        for (int i = 0; i < games; i++) {
            // A copy has other first names, and may have other comments.
            String game = !made.isEmpty() && random.nextInt(12) == 0
                    ? pick(made).replace(", Magnus", ",M").replace("%clk", "%emt")
                    : game();
            made.add(game);
            text.append(game);
        }
        return text.toString();
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private String game() {
        int kind = random.nextInt(10);
        Position start = kind == 0
                ? Position.chess960(random.nextBoolean() ? 518 : random.nextInt(960))
                : kind <= 2 ? Position.fromFen(pick(SET_UPS)) : Position.start();
        Game game = Game.from(start);
        for (String move : (kind > 2 ? pick(OPENINGS) : "").split(" ")) {
            game = move.isEmpty() ? game : game.play(move);
        }
        for (int plies = pick(List.of(0, 3, 30, 90, 160)); plies > 0; plies--) {
            if (game.position().legalMoves().isEmpty()) {
                break;
            }
            game = game.play(move(game.position()));
        }
        String result = pick(List.of("1-0", "0-1", "1/2-1/2", "*"));
        String setUp = (kind == 0 ? "[Variant \"Chess960\"]\n" : "") + (kind <= 2 ? "[FEN \"" + start + "\"]\n" : "");
        return tags(result) + setUp + "\n" + movetext(game) + (random.nextInt(25) == 0 ? "Kxz9 Qa1a1 " : "") + result
                + "\n\n";
    }

    /** Captures and pawn moves are favoured, so that games reach endings and promotions. */
    private Move move(Position position) {
        if (random.nextInt(80) == 0 && !position.isCheck()) {
            return Move.NULL;
        }
        List<Move> moves = position.legalMoves();
        Move move = pick(moves);
        for (int tries = 0; tries < 6 && position.play(move).halfmoveClock() > 0; tries++) {
            move = pick(moves);
        }
        return move;
    }

    private String movetext(Game game) {
        String comment = pick(List.of("", "", "", "{[%clk 0:01:00]} ", "{[%eval -0.3]} ", "{ fine } "));
        var text = new StringBuilder();
        Position position = game.startPosition();
        for (Move move : game.moves()) {
            String san = position.san(move);
            text.append(san).append(' ').append(random.nextInt(3) == 0 ? comment : "");
            text.append(random.nextInt(60) == 0 ? "(" + san + " {[%clk 0:00:01]}) " : "");
            position = position.play(move);
        }
        return text.toString();
    }

    private String tags(String result) {
        var tags = new StringBuilder("[Result \"" + result + "\"]\n");
        tag(tags, "Event", pick(EVENTS));
        for (String side : List.of("White", "Black")) {
            String family = pick(FAMILIES).replace("Muller", pick(List.of("Müller", "MULLER")));
            tag(tags, side, random.nextInt(20) == 0 ? "?" : family + pick(List.of(", Magnus", ",J", ", Judit")));
            tag(tags, side + "Elo", random.nextInt(10) == 0 ? "?" : "" + (1500 + 100 * random.nextInt(12)));
            tag(tags, side + "FideId", "" + (1 + random.nextInt(4)));
        }
        tag(tags, "Date", pick(List.of("2020.02.29", "2021.06.30", "2021.06.??", "2021.??.??", "????.??.??")));
        tag(tags, "UTCDate", pick(List.of("2019.12.31", "2022.01.01")));
        tag(tags, "Round", pick(List.of("1", "2")));
        tag(tags, "ECO", pick(List.of("A00", "B20", "B90a", "E99", "?")));
        tag(tags, "TimeControl", pick(List.of("60+0", "120+2", "40/7200:3600", "-", "?")));
        return tags.toString();
    }

    private void tag(StringBuilder tags, String name, String value) {
        if (random.nextInt(15) > 0) {
            tags.append('[').append(name).append(" \"").append(value).append("\"]\n");
        }
    }
}
