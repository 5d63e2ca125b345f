package io.plykit.chess.archive.format.modelled.tags;

import io.plykit.chess.archive.format.modelled.context.BlockCoders;
import io.plykit.chess.archive.format.modelled.context.MainLineFacts;
import io.plykit.chess.archive.format.modelled.context.ParsedGame;
import io.plykit.chess.archive.format.modelled.context.SymbolTopic;
import io.plykit.chess.archive.format.modelled.mixing.FlagModel;
import io.plykit.chess.archive.format.modelled.mixing.Vocabulary;
import io.plykit.chess.archive.text.Bytes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Codes a game's tags as prefixes and values. A prefix is all the text from one value to the next, such as {@code
 * "]\n[Site "}, so it holds the tag's name, the line end and any oddity at once. The last prefix has no value after it.
 */
public final class TagModel {
    private static final int LAST_STAGE = 2;

    /** Marks the last prefix in the vocabulary. Every other prefix ends with a quote. */
    private static final String LAST = "\n";

    private static final class Prefix {
        final int number;
        final String text;

        /** The tag that it names, or null if it is the last. */
        final @Nullable TagHistory history;

        /** The prefix that usually follows this one. */
        @Nullable
        Prefix next;

        int confidence;

        Prefix(int number, String text, @Nullable TagHistory history) {
            this.number = number;
            this.text = history == null && text.endsWith(LAST) ? text.substring(0, text.length() - 1) : text;
            this.history = history;
        }
    }

    private final BlockCoders coders;
    private final TagValues values;
    private final Vocabulary prefixTexts = new Vocabulary(SymbolTopic.TAG_PREFIX.id());
    private final List<Prefix> prefixes = new ArrayList<>();
    private final Prefix beginning = new Prefix(-1, "", null);
    private final FlagModel usual = new FlagModel(2 * 256);
    private final Map<String, TagHistory> histories = new HashMap<>();
    private final Map<String, TagHistory> shared = new HashMap<>();
    private final List<Prefix> gamePrefixes = new ArrayList<>();
    private final String[] gameValues = new String[ParsedGame.MOST_TAGS];

    public TagModel(BlockCoders coders, MainLineFacts mainLine) {
        this.coders = coders;
        values = new TagValues(coders, mainLine);
    }

    /** Codes which tags there are, and the values that help to predict the moves and clocks. Returns the time control. */
    public String codeFirst(ParsedGame source) {
        gamePrefixes.clear();
        int surprises = 0;
        for (Prefix prefix = beginning; prefix == beginning || prefix.history != null; ) {
            if (gamePrefixes.size() > ParsedGame.MOST_TAGS) {
                throw new IllegalArgumentException("it holds a game with too many tags");
            }
            Prefix expected = prefix.next;
            prefix = follow(prefix, source, gamePrefixes.size(), surprises);
            surprises = prefix == expected ? surprises : Math.min(surprises + 1, 1);
            gamePrefixes.add(prefix);
        }
        values.begin();
        codeStage(source, 0, true);
        codeStage(source, 0, false);
        return values.timeControl;
    }

    /** Codes the other values, once the moves are known, and writes all the tags. */
    public void codeRest(ParsedGame source, Bytes out) {
        for (int stage = 1; stage <= LAST_STAGE; stage++) {
            codeStage(source, stage, false);
        }
        for (int i = 0; i < gamePrefixes.size(); i++) {
            out.add(gamePrefixes.get(i).text);
            out.add(i + 1 < gamePrefixes.size() ? gameValues[i] : "");
        }
    }

    private void codeStage(ParsedGame source, int stage, boolean players) {
        for (int i = 0; i < gamePrefixes.size(); i++) {
            TagHistory history = gamePrefixes.get(i).history;
            if (history != null && history.role.stage == stage && players == (history.role == TagHistory.Role.PLAYER)) {
                String given = coders.decoding
                        ? ""
                        : Bytes.string(
                                source.text,
                                source.parser.tags().valueStart(i),
                                source.parser.tags().valueEnd(i));
                gameValues[i] = values.code(history, given);
            }
        }
    }

    /** Codes the prefix that follows another. */
    private Prefix follow(Prefix previous, ParsedGame source, int index, int surprises) {
        int from = coders.decoding ? 0 : source.prefixStart(index);
        int to = coders.decoding ? 0 : source.prefixEnd(index);
        boolean last = index == source.parser.tags().count();
        Prefix expected = previous.next;
        int context = 2 * (previous.number & 255) + surprises;
        boolean same = expected != null
                && last == (expected.history == null)
                && Bytes.equal(expected.text, source.text, from, to);
        if (expected != null && usual.code(coders.tags.coder, context, same)) {
            previous.confidence = Math.min(previous.confidence + 1, 3);
            return expected;
        }
        String given = Bytes.string(source.text, from, to) + (last ? LAST : "");
        int hint = expected == null ? -1 : expected.number;
        int number = prefixTexts.code(coders.tags, coders.shortText, previous.number, hint, given);
        if (number == prefixes.size()) {
            prefixes.add(new Prefix(number, prefixTexts.word(number), tagNamedBy(prefixTexts.word(number))));
        }
        if (--previous.confidence < 0) {
            previous.confidence = 0;
            previous.next = prefixes.get(number);
        }
        return prefixes.get(number);
    }

    /** A prefix that ends with a quote opens a value, and the tag's name stands after its last bracket. */
    private @Nullable TagHistory tagNamedBy(String prefix) {
        if (!prefix.endsWith("\"")) {
            return null;
        }
        String name = prefix.substring(prefix.lastIndexOf('[') + 1, prefix.length() - 1)
                .trim();
        TagHistory history = histories.get(name);
        if (history == null) {
            TagHistory other = shared.get(TagHistory.sharedName(name));
            int slot = other == null ? shared.size() : other.slot;
            history = new TagHistory(
                    name,
                    histories.size(),
                    slot,
                    other == null ? new Vocabulary(SymbolTopic.VALUE.of(slot)) : other.values);
            histories.put(name, history);
            shared.putIfAbsent(TagHistory.sharedName(name), history);
        }
        return history;
    }
}
