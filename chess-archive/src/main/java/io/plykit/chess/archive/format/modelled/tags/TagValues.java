package io.plykit.chess.archive.format.modelled.tags;

import static io.plykit.chess.archive.format.modelled.tags.ValueForms.NOT_A_NUMBER;

import io.plykit.chess.Result;
import io.plykit.chess.archive.format.modelled.context.BlockCoders;
import io.plykit.chess.archive.format.modelled.context.MainLineFacts;
import io.plykit.chess.archive.format.modelled.context.SymbolTopic;
import io.plykit.chess.archive.format.modelled.mixing.Mixer;
import io.plykit.chess.archive.format.modelled.mixing.NumberModel;
import io.plykit.chess.bitboard.Fen;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Codes the values of a game's tags. For each it asks in turn whether it is one of a few candidates: what the moves
 * imply, another tag of this game, what these players or this event had before, what the last game had.
 */
final class TagValues {
    private static final int CANDIDATES = 6;

    /** In a Termination tag this stands for the winner's name. No tag's value holds it. */
    private static final String WINNER = "\n";

    /** The plies at which an opening's tag is remembered, the deepest first. */
    private static final int[] OPENING_PLIES = {12, 9, 7, 5, 3, 2};

    private final BlockCoders streams;
    private final MainLineFacts outcome;
    private final PlayerNames players;
    private final RatingPredictor ratings;
    private final ValueForms forms;
    private final Map<String, PlayerOrEvent> events = new HashMap<>();
    private final @Nullable String[] candidates = new String[CANDIDATES];
    private final List<TagHistory> coded = new ArrayList<>();
    private final int[] openings = new int[OpeningNames.SCHOOLS];
    private final long[] changes = new long[2];
    private PlayerOrEvent event = new PlayerOrEvent("");
    private int game;
    private int lastOutcome;
    private int startTime;

    /** The school of opening names that was right last. */
    private int school;

    /** The TimeControl tag of this game, once it is coded. */
    String timeControl = "";

    TagValues(BlockCoders streams, MainLineFacts outcome) {
        this.streams = streams;
        this.outcome = outcome;
        players = new PlayerNames(streams);
        ratings = new RatingPredictor(players.sides);
        forms = new ValueForms(streams);
    }

    void begin() {
        for (int side = 0; side < 2; side++) {
            ratings.apply(side, changes[side]);
            changes[side] = 0;
        }
        game++;
        coded.clear();
        players.begin();
        timeControl = "";
        startTime = -1;
        lastOutcome = 0;
        Arrays.fill(openings, -1);
    }

    String code(TagHistory column, String given) {
        if (column.role == TagHistory.Role.PLAYER) {
            return players.code(column.side, given);
        }
        String winner = column.role == TagHistory.Role.TERMINATION ? winner() : "";
        String plain =
                !winner.isEmpty() && given.startsWith(winner) ? WINNER + given.substring(winner.length()) : given;
        prepare(column);
        int hit = pick(column, plain);
        String candidate = hit < CANDIDATES ? candidates[hit] : null;
        String value = candidate != null ? candidate : forms.code(column, plain);
        learn(column, value, hit);
        return !winner.isEmpty() && value.startsWith(WINNER) ? winner + value.substring(1) : value;
    }

    private String winner() {
        return outcome.result == Result.WHITE_WINS || outcome.result == Result.BLACK_WINS
                ? players.sides[outcome.result.ordinal()].name
                : "";
    }

    private void prepare(TagHistory column) {
        Arrays.fill(candidates, null);
        forms.expected = NOT_A_NUMBER;
        forms.hint = lastOutcome;
        forms.otherHint = event.name.hashCode();
        int side = Math.max(column.side, 0);
        switch (column.role) {
            case RESULT -> candidates[0] = outcome.result.toString();
            case PLY_COUNT -> candidates[0] = Integer.toString(outcome.plies);
            case START_POSITION -> candidates[0] = Fen.sixFields(outcome.start);
            case END_POSITION -> {
                candidates[0] = Fen.fourFields(outcome.end);
                candidates[1] = Fen.sixFields(outcome.end);
            }
            case RATING -> {
                int own = players.sides[side].rating;
                candidates[0] = own == 0 ? null : Integer.toString(own);
                forms.expected = ratings.expectedRating(side) != 0 ? ratings.expectedRating(side) : 1800;
                forms.hint = (own == 0 ? 0 : 2) + side;
                forms.otherHint = own == 0 ? 2 * ((int) forms.expected / 200) + side : -1 - outcome.result.ordinal();
            }
            case RATING_CHANGE -> {
                forms.expected = ratings.expectedChange(side, outcome.result);
                forms.hint = 2 * (int) forms.expected + (players.sides[side].volatility == 0 ? 0 : 1);
                forms.otherHint = Mixer.hash((int) changes[1 - side], (int) forms.expected);
            }
            case OPENING -> nameOpening(column);
            case TERMINATION -> {
                int lead = Math.max(-2, Math.min(outcome.lead / 3, 2));
                forms.hint = (outcome.result.ordinal() * 4 + outcome.ending) * 2 + (outcome.end.flip >> 5);
                forms.otherHint = Mixer.hash(forms.hint + 32 * lead, timeControl.hashCode());
            }
            case END_TIME -> {
                forms.expected = startTime < 0 ? NOT_A_NUMBER : startTime + outcome.secondsUsed;
                forms.otherHint = outcome.ending;
            }
            default -> recall(column);
        }
    }

    private void recall(TagHistory column) {
        TagHistory twin = column.twin;
        candidates[0] = twin != null && twin.game == game ? twin.last : null;
        if (column.side != TagHistory.NO_SIDE) {
            candidates[1] = players.sides[column.side].recall(column);
        } else if (column.lastForm != ValueForms.RANDOM
                || column.role == TagHistory.Role.EVENT
                || (column.outcomes & 15) < CANDIDATES) {
            candidates[1] = column.last;
            candidates[2] = players.sides[0].recall(column);
            candidates[3] = players.sides[1].recall(column);
            candidates[4] = column.role == TagHistory.Role.EVENT ? null : event.recall(column);
        }
    }

    /** The name of the school that fits, what stood for that name before, what went with these moves, other schools. */
    private void nameOpening(TagHistory column) {
        candidates[0] = column.byOpening.get((long) opening(school));
        for (int i = 0; i < OpeningNames.SCHOOLS && column.openingPart >= 0; i++) {
            boolean worthAsking = i == 0 || (column.outcomes & 0x4444) != 0 || game < 8;
            int slot = i == 0 ? 1 : 2 + i;
            candidates[slot] = worthAsking
                    ? OpeningNames.shipped().part(opening((school + i) % OpeningNames.SCHOOLS), column.openingPart)
                    : null;
        }
        for (int i = 0; i < OPENING_PLIES.length && candidates[2] == null; i++) {
            candidates[2] = OPENING_PLIES[i] > outcome.plies ? null : column.byOpening.get(openingKey(i));
            lastOutcome = i;
        }
        candidates[5] = column.last;
        forms.otherHint = opening(school);
    }

    private long openingKey(int depth) {
        return outcome.positions[OPENING_PLIES[depth] - 1];
    }

    private int opening(int which) {
        if (openings[which] < 0) {
            openings[which] = OpeningNames.shipped().find(outcome, which);
        }
        return openings[which];
    }

    /** Returns the candidate that the value is, or {@link #CANDIDATES}. Equal candidates are asked for once. */
    private int pick(TagHistory column, String given) {
        NumberModel model = streams.tags;
        for (int i = 0; i < CANDIDATES; i++) {
            String candidate = candidates[i];
            if (candidate == null) {
                continue;
            }
            int votes = 1 << i;
            int others = 0;
            for (int j = i + 1; j < CANDIDATES; j++) {
                others |= candidates[j] == null ? 0 : 1 << j;
                if (candidate.equals(candidates[j])) {
                    votes |= 1 << j;
                    candidates[j] = null;
                }
            }
            int history = (column.outcomes & 0xFF) * 16 + lastOutcome;
            if (model.about(SymbolTopic.CANDIDATE.of(64 * column.id + votes), history, 64 * candidate.length() + others)
                    .flag(candidate.equals(given))) {
                return i;
            }
        }
        return CANDIDATES;
    }

    private void learn(TagHistory column, String value, int hit) {
        int side = Math.max(column.side, 0);
        switch (column.role) {
            case EVENT -> event = value.equals(event.name) ? event : events.computeIfAbsent(value, PlayerOrEvent::new);
            case TIME_CONTROL -> timeControl = value;
            case RATING -> ratings.rated(side, ValueForms.parse(value));
            case RATING_CHANGE -> {
                long change = ValueForms.parse(value);
                changes[side] = change == NOT_A_NUMBER ? 0 : change;
                ratings.changed(side, outcome.result, changes[side]);
            }
            case OPENING -> learnOpening(column, value, hit);
            default -> startTime = startTime < 0 ? ValueForms.seconds(value) : startTime;
        }
        if (hit == CANDIDATES && column.side == TagHistory.NO_SIDE && value.length() > 3) {
            for (TagHistory other : coded) {
                column.twin = other != column && other.last.equals(value) ? other : column.twin;
            }
        }
        players.sides[side].remember(column, value);
        if (column.side == TagHistory.NO_SIDE) {
            players.sides[1].remember(column, value);
            event.remember(column, value);
        }
        if (coded.size() < 32) {
            coded.add(column);
        }
        column.last = value;
        column.game = game;
        column.outcomes = column.outcomes << 4 | hit;
        lastOutcome = hit;
    }

    private void learnOpening(TagHistory column, String value, int hit) {
        if (column.openingPart == 1 && (hit == 3 || hit == 4)) {
            school = (school + hit - 2) % OpeningNames.SCHOOLS;
        }
        if (hit > 1) {
            column.byOpening.putIfAbsent((long) opening(school), value);
            for (int i = 0; i < OPENING_PLIES.length; i++) {
                if (OPENING_PLIES[i] <= outcome.plies) {
                    column.byOpening.put(openingKey(i), value);
                }
            }
        } else {
            column.byOpening.put((long) opening(school), value);
        }
    }
}
