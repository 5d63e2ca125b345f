package io.plykit.chess.search;

import io.plykit.chess.Game;
import io.plykit.chess.Position;
import io.plykit.chess.Square;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Seeded random filters, each both as a flag and as a plain test of a {@link NaiveGame}. */
final class NaiveSearch {
    final List<Map.Entry<String, String>> flags = new ArrayList<>();

    private final Random random;
    private final List<NaiveGame> games;
    private Predicate<NaiveGame> gameTest = game -> true;
    private Predicate<String> boardTest;
    private Predicate<String> materialTest = board -> true;
    private int stable = 1;
    private boolean eitherColor;
    private boolean unique;
    private Comparator<NaiveGame> order = (a, b) -> 0;
    private int limit = Integer.MAX_VALUE;

    NaiveSearch(long seed, List<NaiveGame> games) {
        this.random = new Random(new Random(seed).nextLong());
        this.games = games;
        boolean hasPosition = random.nextInt(3) > 0;
        int first = random.nextInt(13);
        for (int i = random.nextInt(2) + (hasPosition ? 0 : 1); i > 0; i--) {
            addGameFilter((first + 5 * i) % 13);
        }
        if (hasPosition) {
            addPositionFilters();
        }
        addChoice();
    }

    @SafeVarargs
    private <T> T pick(T... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private void add(String flag, String value, boolean needsMoves, Predicate<NaiveGame> test) {
        boolean twin = random.nextInt(3) == 0;
        flags.add(Map.entry((twin ? "not-" : "") + flag, value));
        gameTest = gameTest.and(game -> (game.isReadable() || !needsMoves) && test.test(game) != twin);
    }

    private void addGameFilter(int kind) {
        String side = pick("White", "Black");
        switch (kind) {
            case 0 -> {
                String family =
                        pick(RandomGames.FAMILIES.toArray(String[]::new)).toLowerCase();
                add(
                        "player",
                        family,
                        false,
                        game -> Stream.of("White", "Black").map(game::family).anyMatch(family::equals));
            }
            case 1 ->
                add(
                        side.toLowerCase(),
                        "Judit Müller",
                        false,
                        game -> game.family(side).equals("muller")
                                && game.tag(side).contains("J"));
            case 2 ->
                add(
                        "elo",
                        "1700-2400",
                        false,
                        game -> Stream.of("White", "Black")
                                .map(game::rating)
                                .allMatch(elo -> elo >= 1700 && elo <= 2400));
            case 3 ->
                add(
                        side.toLowerCase() + "-elo",
                        "..1900",
                        false,
                        game -> game.rating(side) > 0 && game.rating(side) <= 1900);
            case 4 ->
                add("date", "2020-02-29..2021-06", false, game -> game.date().matches("2020.*|2021\\.06.*"));
            case 5 -> add("eco", "B20..B90,E99", false, game -> game.tag("ECO").matches("[BE].*"));
            case 6 ->
                add(
                        "speed",
                        "blitz,correspondence",
                        false,
                        game -> game.tag("TimeControl").matches("120\\+2|-"));
            case 7 -> add("result", "draw,*", false, game -> game.tag("Result").matches("1/2-1/2|\\*"));
            case 8 ->
                add(
                        "plies",
                        "4..94",
                        true,
                        game -> game.boards().size() > 4 && game.boards().size() <= 95);
            case 9 -> {
                boolean clocks = random.nextBoolean();
                add(
                        "has",
                        clocks ? "clocks" : "evals",
                        true,
                        game -> game.pgn().moves().stream()
                                .anyMatch(move -> move.comments().toString().contains(clocks ? "%clk" : "%eval")));
            }
            case 10 -> {
                boolean mate = random.nextBoolean();
                Predicate<Position> ends = mate ? Position::isCheckmate : Position::isStalemate;
                add(
                        "ending",
                        mate ? "checkmate" : "stalemate",
                        true,
                        game -> ends.test(game.pgn().game().position()));
            }
            case 11 -> {
                int first = 2 + random.nextInt(games.size());
                add(
                        "games",
                        "1," + first + "-" + (first + 200),
                        false,
                        game -> game.number() == 1 || (game.number() >= first && game.number() <= first + 200));
            }
            default -> addRarerFilter(side);
        }
    }

    private void addRarerFilter(String side) {
        switch (random.nextInt(4)) {
            case 0 -> add("unreadable", "", false, game -> !game.isReadable());
            case 1 -> add("event", "ZURICH", false, game -> game.tag("Event").startsWith("Zürich"));
            case 2 ->
                add("fide-id", "3", false, game -> (game.tag("WhiteFideId") + game.tag("BlackFideId")).contains("3"));
            default ->
                add(
                        "tag",
                        side.toLowerCase() + "~^(Li|Ol).*s$",
                        false,
                        game -> game.tag(side).matches("(Li|Oliver), Magnus"));
        }
    }

    /** The position is taken from some game, so that the search has something to find. */
    private void addPositionFilters() {
        List<NaiveGame> readable = games.stream().filter(NaiveGame::isReadable).toList();
        Game game = readable.get(random.nextInt(readable.size())).pgn().game();
        Position position = game.atPly(random.nextInt(game.plies() + 1)).position();
        String board = NaiveGame.board(position);
        boardTest = any -> true;
        int kind = random.nextInt(7);
        if (kind == 0) {
            boolean bare = random.nextBoolean();
            flags.add(Map.entry("fen", bare ? position.fen().split(" ")[0] : position.fen()));
            boardTest = other -> other.regionMatches(0, board, 0, bare ? 64 : 65);
        } else if (kind == 1) {
            List<String> opening =
                    List.of(pick(RandomGames.OPENINGS.toArray(String[]::new)).split(" "));
            List<String> moves = opening.subList(0, random.nextInt(opening.size() + 1));
            Position reached = Position.start();
            for (String move : moves) {
                reached = move.isEmpty() ? reached : reached.play(move);
            }
            flags.add(Map.entry("moves", String.join(" ", moves)));
            boardTest = NaiveGame.board(reached)::equals;
        }
        if (kind >= 2 && kind <= 4) {
            addPieces(board);
        }
        if (kind >= 4) {
            addMaterial(board);
        }
        eitherColor = random.nextInt(3) == 0;
        flags.add(Map.entry("either-color", String.valueOf(eitherColor)));
    }

    private void addPieces(String board) {
        int[] occupied = IntStream.range(0, 64)
                .filter(square -> board.charAt(square) != '.')
                .toArray();
        for (int i = random.nextInt(3); i >= 0; i--) {
            int square = occupied[random.nextInt(occupied.length)];
            flags.add(Map.entry("pieces", "" + board.charAt(square) + Square.values()[square]));
            boardTest = boardTest.and(other -> other.charAt(square) == board.charAt(square));
        }
    }

    private void addMaterial(String board) {
        var text = new StringBuilder();
        for (char piece : "KQRBNPkqrbnp".toCharArray()) {
            boolean open = random.nextInt(piece == 'P' || piece == 'p' ? 2 : 8) == 0 && piece != 'K' && piece != 'k';
            int fewest = open ? random.nextInt(count(board, piece) + 1) : count(board, piece);
            String letter = String.valueOf(piece).toUpperCase();
            text.append(piece == 'k' ? "v" : "").append(letter.repeat(fewest)).append(open ? letter + "*" : "");
            materialTest =
                    materialTest.and(other -> open ? count(other, piece) >= fewest : count(other, piece) == fewest);
        }
        flags.add(Map.entry("material", text.toString()));
        stable = pick(2, 2, 1, 5);
        if (stable != 2) {
            flags.add(Map.entry("stable", String.valueOf(stable)));
        }
    }

    private static int count(String board, char piece) {
        int count = 0;
        for (int square = 0; square < 64; square++) {
            count += board.charAt(square) == piece ? 1 : 0;
        }
        return count;
    }

    private void addChoice() {
        unique = random.nextInt(4) == 0;
        flags.add(Map.entry("unique", String.valueOf(unique)));
        String sort = pick("", "", "", "", "newest", "oldest", "rating");
        if (sort.equals("rating")) {
            order = Comparator.comparing(game -> game.rating("White") < 0 || game.rating("Black") < 0
                    ? 0
                    : -game.rating("White") - game.rating("Black"));
        } else if (!sort.isEmpty()) {
            Comparator<String> dates = sort.equals("oldest") ? Comparator.naturalOrder() : Comparator.reverseOrder();
            order = Comparator.comparing(
                    game -> game.date().startsWith("?") ? null : game.date().replace('?', '0'),
                    Comparator.nullsLast(dates));
        }
        if (!sort.isEmpty()) {
            flags.add(Map.entry("sort", sort));
        }
        if (random.nextInt(4) == 0) {
            limit = pick(1, 20, 150);
            flags.add(Map.entry("limit", String.valueOf(limit)));
        }
    }

    /** The matches, each as its number, a colon, and its ply or -1. */
    List<String> answer() {
        var kept = new ArrayList<NaiveGame>();
        return games.stream()
                .filter(gameTest)
                .filter(game -> boardTest == null || firstPly(game) >= 0)
                .filter(game -> !unique || (kept.stream().noneMatch(game::isCopyOf) && kept.add(game)))
                .sorted(order)
                .limit(limit)
                .map(game -> game.number() + ":" + (boardTest == null ? -1 : firstPly(game)))
                .toList();
    }

    private int firstPly(NaiveGame game) {
        for (int ply = 0; ply < game.boards().size(); ply++) {
            List<String> boards = game.boards()
                    .subList(ply, Math.min(ply + stable, game.boards().size()));
            if (holds(boards)
                    || (eitherColor
                            && holds(boards.stream().map(NaiveGame::mirrored).toList()))) {
                return ply;
            }
        }
        return -1;
    }

    private boolean holds(List<String> boards) {
        return boardTest.test(boards.get(0)) && boards.stream().allMatch(materialTest);
    }
}
