package io.plykit.benchmarks.index;

import io.plykit.benchmarks.indexed.Scid;
import io.plykit.chess.Position;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.search.Query;
import io.plykit.chess.search.Search;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;

/** Draws the values of searches at random from a collection's games. */
final class Questions {
    /** One search, as a filter and in Scid's words. */
    record Question(String filter, String value, String inScid) {
        Query query() {
            return Query.all().with(filter, value);
        }
    }

    static final List<String> KINDS = List.of("player", "rating", "opening", "position", "material", "pieces");

    private static final String ANY_ARMY = "0 9,0 9,0 9,0 9,0 8";

    final Random random;

    private final Search games;
    private final long count;

    Questions(Search games, long seed) throws IOException {
        this.games = games;
        count = games.count(Query.all());
        random = new Random(seed);
    }

    /** A game of at least so many plies, whose White has a plain name and a rating. */
    PgnGame game(int fewestPlies) throws IOException {
        while (true) {
            long number = 1 + random.nextLong(count);
            if (games.count(Query.all().with("games", "" + number).with("plies", fewestPlies + "..")) == 1) {
                PgnGame game = games.game(number).orElseThrow().game();
                if (game.tag("White").orElse("").matches("\\w\\w[\\w ,.-]*")
                        && game.tag("WhiteElo").orElse("").matches("[1-9]\\d{2,3}")
                        && game.tag("FEN").isEmpty()) {
                    return game;
                }
            }
        }
    }

    Position positionOf(PgnGame game, int firstPly, int lastPly) {
        int last = Math.min(lastPly, game.game().plies());
        return game.game().atPly(firstPly + random.nextInt(last - firstPly + 1)).position();
    }

    List<Question> draw(String kind, int howMany) throws IOException {
        var drawn = new LinkedHashSet<Question>();
        while (drawn.size() < howMany) {
            drawn.add(draw(kind));
        }
        return List.copyOf(drawn);
    }

    private Question draw(String kind) throws IOException {
        PgnGame game = game(kind.equals("position") ? 24 : 12);
        String name = game.tag("White").orElseThrow();
        String range = "{" + game.tag("WhiteElo").orElseThrow() + " 4000}";
        return switch (kind) {
            case "player" -> new Question("player", name, Scid.header("-player {" + name + "}"));
            case "rating" ->
                new Question(
                        "elo",
                        game.tag("WhiteElo").orElseThrow() + "..",
                        Scid.header("-welo " + range + " -belo " + range));
            case "opening" -> of(positionOf(game, 2, 12));
            case "position" -> of(positionOf(game, 24, 60));
            case "material" -> material(positionOf(game, 0, Integer.MAX_VALUE));
            case "pieces" -> pieces(positionOf(game, 12, Integer.MAX_VALUE));
            default -> throw new IllegalArgumentException("no search is called " + kind);
        };
    }

    static Question of(Position position) {
        return new Question("fen", position.fen(), Scid.position(position.fen()));
    }

    /** Half of these allow any number of pawns. */
    private Question material(Position position) {
        String men = position.fen().substring(0, position.fen().indexOf(' '));
        boolean anyPawns = random.nextBoolean();
        var typed = new ArrayList<String>();
        var counts = new ArrayList<String>();
        for (String army : List.of("QRBNP", "qrbnp")) {
            var letters = new StringBuilder("K");
            var ranges = new StringJoiner(",");
            for (int role = 0; role < army.length(); role++) {
                char man = army.charAt(role);
                int count = (int) men.chars().filter(other -> other == man).count();
                String letter = String.valueOf(Character.toUpperCase(man));
                boolean isAny = anyPawns && letter.equals("P");
                letters.append(isAny ? "P*" : letter.repeat(count));
                ranges.add(isAny ? "0 8" : count + " " + count);
            }
            typed.add(letters.toString());
            counts.add(ranges.toString());
        }
        return new Question("material", String.join("v", typed), Scid.material(counts.get(0), counts.get(1), ""));
    }

    /** Two or three of a position's men. */
    private Question pieces(Position position) {
        var men = new ArrayList<String>();
        int square = 0;
        for (char c : position.fen().substring(0, position.fen().indexOf(' ')).toCharArray()) {
            if (Character.isLetter(c)) {
                men.add("" + c + (char) ('a' + square % 8) + (8 - square / 8));
            }
            square += Character.isLetter(c) ? 1 : c == '/' ? 0 : c - '0';
        }
        Collections.shuffle(men, random);
        List<String> chosen = men.subList(0, Math.min(men.size(), 2 + random.nextInt(2)));
        var patterns = new StringBuilder();
        for (String man : chosen) {
            String color = Character.isUpperCase(man.charAt(0)) ? "w" : "b";
            patterns.append("-pattern {1 %s%c %c %c} "
                    .formatted(color, Character.toLowerCase(man.charAt(0)), man.charAt(1), man.charAt(2)));
        }
        return new Question("pieces", String.join(" ", chosen), Scid.material(ANY_ARMY, ANY_ARMY, patterns.toString()));
    }
}
