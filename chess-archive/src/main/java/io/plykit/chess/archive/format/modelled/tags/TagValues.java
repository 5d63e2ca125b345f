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

    /** At the start of a Termination tag, this stands for the name of the winner. */
    private static final String WINNER = "\n";

    /** The plies at which an opening's tag is remembered, the deepest first. */
    private static final int[] OPENING_PLIES = {12, 9, 7, 5, 3, 2};

    private final BlockCoders coders;
    private final MainLineFacts mainLine;
    private final PlayerNames players;
    private final RatingPredictor ratings;
    private final ValueForms forms;
    private final Map<String, PlayerOrEvent> events = new HashMap<>();
    private final @Nullable String[] candidates = new String[CANDIDATES];
    private final List<TagHistory> coded = new ArrayList<>();
    private final int[] openings = new int[OpeningNames.NAMING_SYSTEMS];
    private final long[] changes = new long[2];
    private PlayerOrEvent event = new PlayerOrEvent("");
    private int game;
    private int lastHit;
    private int startTime;

    /** The system of opening names that was right last. */
    private int namingSystem;

    /** The TimeControl tag of this game, once it is coded. */
    String timeControl = "";

    TagValues(BlockCoders coders, MainLineFacts mainLine) {
        this.coders = coders;
        this.mainLine = mainLine;
        players = new PlayerNames(coders);
        ratings = new RatingPredictor(players.sides);
        forms = new ValueForms(coders);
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
        lastHit = 0;
        Arrays.fill(openings, -1);
    }

    String code(TagHistory tag, String given) {
        if (tag.role == TagHistory.Role.PLAYER) {
            return players.code(tag.side, given);
        }
        String winner = tag.role == TagHistory.Role.TERMINATION ? winner() : "";
        String plain =
                !winner.isEmpty() && given.startsWith(winner) ? WINNER + given.substring(winner.length()) : given;
        prepare(tag);
        int hit = pick(tag, plain);
        String candidate = hit < CANDIDATES ? candidates[hit] : null;
        String value = candidate != null ? candidate : forms.code(tag, plain);
        learn(tag, value, hit);
        return !winner.isEmpty() && value.startsWith(WINNER) ? winner + value.substring(1) : value;
    }

    private String winner() {
        return mainLine.result == Result.WHITE_WINS || mainLine.result == Result.BLACK_WINS
                ? players.sides[mainLine.resultNumber()].name
                : "";
    }

    /** Lists the candidates for a value, and tells {@link ValueForms} what to expect if none is right. */
    private void prepare(TagHistory tag) {
        Arrays.fill(candidates, null);
        forms.expected = NOT_A_NUMBER;
        forms.hint = lastHit;
        forms.otherHint = event.name.hashCode();
        int side = Math.max(tag.side, 0);
        switch (tag.role) {
            case RESULT -> candidates[0] = mainLine.result.toString();
            case PLY_COUNT -> candidates[0] = Integer.toString(mainLine.plies);
            case START_POSITION -> candidates[0] = Fen.sixFields(mainLine.start);
            case END_POSITION -> {
                candidates[0] = Fen.fourFields(mainLine.end);
                candidates[1] = Fen.sixFields(mainLine.end);
            }
            case RATING -> {
                int own = players.sides[side].rating;
                candidates[0] = own == 0 ? null : Integer.toString(own);
                forms.expected = ratings.expectedRating(side) != 0 ? ratings.expectedRating(side) : 1800;
                forms.hint = (own == 0 ? 0 : 2) + side;
                forms.otherHint = own == 0 ? 2 * ((int) forms.expected / 200) + side : -1 - mainLine.resultNumber();
            }
            case RATING_CHANGE -> {
                forms.expected = ratings.expectedChange(side, mainLine.result);
                forms.hint = 2 * (int) forms.expected + (players.sides[side].kFactor == 0 ? 0 : 1);
                forms.otherHint = Mixer.hash((int) changes[1 - side], (int) forms.expected);
            }
            case OPENING -> nameOpening(tag);
            case TERMINATION -> {
                int materialAdvantage = Math.max(-2, Math.min(mainLine.materialAdvantage / 3, 2));
                forms.hint = (mainLine.resultNumber() * 4 + mainLine.ending) * 2 + (mainLine.end.flip >> 5);
                forms.otherHint = Mixer.hash(forms.hint + 32 * materialAdvantage, timeControl.hashCode());
            }
            case END_TIME -> {
                forms.expected = startTime < 0 ? NOT_A_NUMBER : startTime + mainLine.secondsUsed;
                forms.otherHint = mainLine.ending;
            }
            default -> recall(tag);
        }
    }

    private void recall(TagHistory tag) {
        TagHistory sameAs = tag.sameAs;
        candidates[0] = sameAs != null && sameAs.game == game ? sameAs.last : null;
        if (tag.side != TagHistory.NO_SIDE) {
            candidates[1] = players.sides[tag.side].recall(tag);
        } else if (tag.lastForm != ValueForms.RANDOM
                || tag.role == TagHistory.Role.EVENT
                || (tag.recentHits & 15) < CANDIDATES) {
            candidates[1] = tag.last;
            candidates[2] = players.sides[0].recall(tag);
            candidates[3] = players.sides[1].recall(tag);
            candidates[4] = tag.role == TagHistory.Role.EVENT ? null : event.recall(tag);
        }
    }

    /**
     * Lists the candidates for an opening's tag: what stood for the shipped name before, that name itself, what earlier
     * games with these first moves had, the names in the other systems, and the last game's value.
     */
    private void nameOpening(TagHistory tag) {
        candidates[0] = tag.byOpening.get((long) opening(namingSystem));
        for (int i = 0; i < OpeningNames.NAMING_SYSTEMS && tag.openingPart >= 0; i++) {
            boolean worthAsking = i == 0 || (tag.recentHits & 0x4444) != 0 || game < 8;
            int slot = i == 0 ? 1 : 2 + i;
            candidates[slot] = worthAsking
                    ? OpeningNames.shipped()
                            .part(opening((namingSystem + i) % OpeningNames.NAMING_SYSTEMS), tag.openingPart)
                    : null;
        }
        for (int i = 0; i < OPENING_PLIES.length && candidates[2] == null; i++) {
            candidates[2] = OPENING_PLIES[i] > mainLine.plies ? null : tag.byOpening.get(openingKey(i));
            lastHit = i;
        }
        candidates[5] = tag.last;
        forms.otherHint = opening(namingSystem);
    }

    private long openingKey(int depth) {
        return mainLine.positions[OPENING_PLIES[depth] - 1];
    }

    private int opening(int which) {
        if (openings[which] < 0) {
            openings[which] = OpeningNames.shipped().find(mainLine, which);
        }
        return openings[which];
    }

    /** Returns the candidate that the value is, or {@link #CANDIDATES}. Equal candidates are asked for once. */
    private int pick(TagHistory tag, String given) {
        NumberModel model = coders.tags;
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
            int history = (tag.recentHits & 0xFF) * 16 + lastHit;
            if (model.about(SymbolTopic.CANDIDATE.of(64 * tag.id + votes), history, 64 * candidate.length() + others)
                    .flag(candidate.equals(given))) {
                return i;
            }
        }
        return CANDIDATES;
    }

    private void learn(TagHistory tag, String value, int hit) {
        int side = Math.max(tag.side, 0);
        switch (tag.role) {
            case EVENT -> event = value.equals(event.name) ? event : events.computeIfAbsent(value, PlayerOrEvent::new);
            case TIME_CONTROL -> timeControl = value;
            case RATING -> ratings.rated(side, ValueForms.parse(value));
            case RATING_CHANGE -> {
                long change = ValueForms.parse(value);
                changes[side] = change == NOT_A_NUMBER ? 0 : change;
                ratings.changed(side, mainLine.result, changes[side]);
            }
            case OPENING -> learnOpening(tag, value, hit);
            default -> startTime = startTime < 0 ? ValueForms.seconds(value) : startTime;
        }
        if (hit == CANDIDATES && tag.side == TagHistory.NO_SIDE && value.length() > 3) {
            for (TagHistory other : coded) {
                tag.sameAs = other != tag && other.last.equals(value) ? other : tag.sameAs;
            }
        }
        players.sides[side].remember(tag, value);
        if (tag.side == TagHistory.NO_SIDE) {
            players.sides[1].remember(tag, value);
            event.remember(tag, value);
        }
        if (coded.size() < 32) {
            coded.add(tag);
        }
        tag.last = value;
        tag.game = game;
        tag.recentHits = tag.recentHits << 4 | hit;
        lastHit = hit;
    }

    private void learnOpening(TagHistory tag, String value, int hit) {
        if (tag.openingPart == 1 && (hit == 3 || hit == 4)) {
            namingSystem = (namingSystem + hit - 2) % OpeningNames.NAMING_SYSTEMS;
        }
        if (hit > 1) {
            tag.byOpening.putIfAbsent((long) opening(namingSystem), value);
            for (int i = 0; i < OPENING_PLIES.length; i++) {
                if (OPENING_PLIES[i] <= mainLine.plies) {
                    tag.byOpening.put(openingKey(i), value);
                }
            }
        } else {
            tag.byOpening.put((long) opening(namingSystem), value);
        }
    }
}
