package io.plykit.chess.search.filter;

import io.plykit.chess.Game;
import io.plykit.chess.archive.batch.PositionPattern;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Bridge;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The filters of one search, read from the names and values of their {@link Flag}s. Every front end builds its search
 * here, so they cannot drift apart. It is immutable.
 */
public final class Criteria {
    public static final Criteria NONE = new Criteria();

    private static final int DEFAULT_STABLE = 2;

    final List<GameNumbers> numberFilters = new ArrayList<>();
    final List<TagFilter> tagFilters = new ArrayList<>();
    final List<GameFilter> gameFilters = new ArrayList<>();
    private final Set<String> names = new HashSet<>();
    private PositionPattern pattern = PositionPattern.ANY;
    private @Nullable Game typedMoves;
    private @Nullable Board wholePosition;
    private boolean namesSideToMove;
    private long stable = DEFAULT_STABLE;
    private long sample = Choice.ALL;
    private long seed;
    private Choice.@Nullable Order order;
    private long limit = Choice.ALL;

    private Criteria() {}

    private Criteria(Criteria other) {
        numberFilters.addAll(other.numberFilters);
        tagFilters.addAll(other.tagFilters);
        gameFilters.addAll(other.gameFilters);
        names.addAll(other.names);
        pattern = other.pattern;
        typedMoves = other.typedMoves;
        wholePosition = other.wholePosition;
        namesSideToMove = other.namesSideToMove;
        stable = other.stable;
        sample = other.sample;
        seed = other.seed;
        order = other.order;
        limit = other.limit;
    }

    /** Reads pairs of a name and a value as {@link #with} does, and {@link #check}s that they go together. */
    public static Criteria of(Iterable<Map.Entry<String, String>> flags) {
        Criteria criteria = NONE;
        for (Map.Entry<String, String> flag : flags) {
            criteria = criteria.with(flag.getKey(), flag.getValue());
        }
        return criteria.check();
    }

    /**
     * Adds a flag, such as {@code not-event} with {@code blitz}.
     *
     * @throws FilterException if there is no such flag, its value cannot be read, or it may not be repeated
     * @throws UncheckedIOException if it names a file that cannot be read
     */
    public Criteria with(String name, String value) {
        Flag flag = Flag.named(name);
        if (flag == null) {
            throw new FilterException(name, "is no filter");
        } else if (has(name) && flag.isSetting()) {
            throw new FilterException(name, "may be given only once");
        } else if (has(name) && flag.takesAlternatives() && !name.startsWith(Flag.TWIN)) {
            throw new FilterException(
                    name,
                    "may be given only once; list the values with commas, as in --" + name + " " + flag.example());
        }
        try {
            if (flag.isSwitch() && !Words.isOn(value.strip())) {
                return this;
            }
            var more = new Criteria(this);
            more.names.add(name);
            more.add(flag, name, flag == Flag.TAG || flag == Flag.EVENT || flag.readsFile() ? value : value.strip());
            return more;
        } catch (IllegalArgumentException e) {
            throw new FilterException(name, value, String.valueOf(e.getMessage()), flag.example());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void add(Flag flag, String name, String value) throws IOException {
        boolean isTwin = name.startsWith(Flag.TWIN);
        switch (flag) {
            case PLAYER -> add(new NameFilter(name, value, List.of("White", "Black")), isTwin);
            case WHITE -> add(new NameFilter(name, value, List.of("White")), isTwin);
            case BLACK -> add(new NameFilter(name, value, List.of("Black")), isTwin);
            case FIDE_ID -> add(TagFilters.fideId(value), isTwin);
            case EVENT -> add(TagFilters.event(value), isTwin);
            case TAG -> add(TagFilters.tag(value), isTwin);
            case ELO -> add(TagFilters.rating(value, "WhiteElo", "BlackElo"), isTwin);
            case WHITE_ELO -> add(TagFilters.rating(value, "WhiteElo"), isTwin);
            case BLACK_ELO -> add(TagFilters.rating(value, "BlackElo"), isTwin);
            case DATE -> add(TagFilters.date(value), isTwin);
            case ECO -> add(TagFilters.eco(value), isTwin);
            case SPEED -> add(TagFilters.speed(value), isTwin);
            case RESULT -> addFirst(GameFilter.result(value), isTwin);
            case PLIES -> addFirst(GameFilter.plies(value), isTwin);
            case UNREADABLE -> addFirst(GameFilter.unreadable(), isTwin);
            case HAS -> addLast(GameFilter.has(value), isTwin);
            case ENDING -> addLast(GameFilter.ending(value), isTwin);
            case GAMES -> numberFilters.add(new GameNumbers(GameNumbers.parse(value), isTwin));
            case GAMES_FROM -> numberFilters.add(new GameNumbers(GameNumbers.read(Path.of(value)), isTwin));
            case FEN -> addPosition(PositionText.board(value), PositionText.namesSideToMove(value));
            case MOVES -> addMoves(PositionText.game(value));
            case PIECES -> pattern = PositionText.withPieces(pattern, value);
            case MATERIAL -> pattern = PositionText.withMaterial(pattern, value);
            case STABLE -> stable = Words.atLeastOne(value);
            case SAMPLE -> sample = Words.atLeastOne(value);
            case SEED ->
                seed = value.startsWith("-")
                        ? -Words.atLeastOne(value.substring(1))
                        : Ranges.number(value).first();
            case SORT -> order = Words.oneOf(value, List.of(Choice.Order.values()));
            case LIMIT -> limit = Words.atLeastOne(value);
            case EITHER_COLOR, UNIQUE -> {}
        }
    }

    private void add(TagFilter filter, boolean isTwin) {
        tagFilters.add(isTwin ? filter.twin() : filter);
    }

    /** The filters that an archive answers without decoding moves or comments go first. */
    private void addFirst(GameFilter filter, boolean isTwin) {
        gameFilters.add(0, isTwin ? filter.twin() : filter);
    }

    private void addLast(GameFilter filter, boolean isTwin) {
        gameFilters.add(isTwin ? filter.twin() : filter);
    }

    private void addMoves(Game game) {
        addPosition(Bridge.board(game.position()), true);
        typedMoves = game;
    }

    private void addPosition(Board board, boolean withSideToMove) {
        pattern = PositionText.withPlacement(pattern, board);
        if (withSideToMove || wholePosition == null) {
            wholePosition = board;
            typedMoves = null;
        }
        if (withSideToMove) {
            pattern = pattern.withTurn(PositionPattern.colorToMove(board));
            namesSideToMove = true;
        }
    }

    /**
     * Returns this, once it is complete.
     *
     * @throws FilterException if a flag would have no effect, for lack of another
     */
    public Criteria check() {
        if (has("stable") && !has("material")) {
            throw new FilterException("stable", "needs --material, as in --material KRBvKR --stable 4");
        } else if (has("seed") && !has("sample")) {
            throw new FilterException("seed", "needs --sample, as in --sample 1000 --seed 7");
        } else if (has("either-color") && !hasPosition()) {
            throw new FilterException(
                    "either-color",
                    "mirrors --fen, --moves, --pieces or --material, as in --material KQvKR --either-color");
        }
        return this;
    }

    /** Whether a flag of this name was given. A twin has a name of its own. */
    public boolean has(String name) {
        return names.contains(name);
    }

    public boolean hasPosition() {
        return has("fen") || has("moves") || has("pieces") || has("material");
    }

    /** A copy of the board that a FEN or some moves gave, if any did. */
    public @Nullable Board wholePosition() {
        return wholePosition == null ? null : wholePosition.copy();
    }

    /** Whether a FEN or some moves say who is to move. */
    public boolean namesSideToMove() {
        return namesSideToMove;
    }

    /** The game that {@code --moves} gave, if any. */
    public @Nullable Game typedMoves() {
        return typedMoves;
    }

    /** Makes the position filters into one, to be used for a whole search; or returns null if there are none. */
    public @Nullable PositionFilter positionFilter() {
        return hasPosition() ? new PositionFilter(pattern, has("either-color"), has("material") ? stable : 1) : null;
    }

    /** Whether a game must be readable to match. */
    boolean needsMoves() {
        return hasPosition() || hasOrTwin("plies") || hasOrTwin("has") || hasOrTwin("ending");
    }

    private boolean hasOrTwin(String name) {
        return has(name) || has(Flag.TWIN + name);
    }

    /** These criteria without the position filters, for a caller that looks for the position itself. */
    public Criteria withoutPosition() {
        var rest = new Criteria(this);
        rest.names.removeAll(List.of("fen", "moves", "pieces", "material", "stable", "either-color"));
        rest.pattern = PositionPattern.ANY;
        rest.typedMoves = null;
        rest.wholePosition = null;
        rest.namesSideToMove = false;
        return rest;
    }

    /** These criteria, asking only whether a game ever reaches the position. Others may then hold at another ply. */
    public Criteria withPositionAtAnyPly() {
        PositionFilter position = positionFilter();
        Criteria rest = withoutPosition();
        if (position != null) {
            rest.gameFilters.add((batch, game) ->
                    position.firstPly(batch.mainLine(game), true) != PositionFilter.NO_PLY && batch.isReadable(game));
        }
        return rest;
    }

    public Choice choice() {
        return new Choice(has("unique"), sample, seed, order, limit);
    }
}
