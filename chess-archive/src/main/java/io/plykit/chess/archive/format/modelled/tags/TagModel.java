package io.plykit.chess.archive.format.modelled.tags;

import io.plykit.chess.archive.format.Bytes;
import io.plykit.chess.archive.format.modelled.context.BlockCoders;
import io.plykit.chess.archive.format.modelled.context.MainLineFacts;
import io.plykit.chess.archive.format.modelled.context.ParsedGame;
import io.plykit.chess.archive.format.modelled.context.SymbolTopic;
import io.plykit.chess.archive.format.modelled.mixing.FlagModel;
import io.plykit.chess.archive.format.modelled.mixing.Vocabulary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Codes a game's tags as leads and values. A lead is all the text from one value to the next, such as {@code
 * "]\n[Site "}, so it holds the tag's name, the line end and any oddity at once. The last lead has no value after it.
 */
public final class TagModel {
    private static final int LAST_STAGE = 2;

    /** Ends the last lead in the vocabulary. Every other lead ends with a quote. */
    private static final String LAST = "\n";

    private static final class Lead {
        final int number;
        final String text;

        /** The tag that it names, or null if it is the last. */
        final @Nullable TagHistory column;

        /** The lead that usually follows. */
        @Nullable
        Lead next;

        int confidence;

        Lead(int number, String text, @Nullable TagHistory column) {
            this.number = number;
            this.text = column == null && text.endsWith(LAST) ? text.substring(0, text.length() - 1) : text;
            this.column = column;
        }
    }

    private final BlockCoders streams;
    private final TagValues values;
    private final Vocabulary leadTexts = new Vocabulary(SymbolTopic.LEAD.id());
    private final List<Lead> leads = new ArrayList<>();
    private final Lead beginning = new Lead(-1, "", null);
    private final FlagModel usual = new FlagModel(2 * 256);
    private final Map<String, TagHistory> columns = new HashMap<>();
    private final Map<String, TagHistory> shared = new HashMap<>();
    private final List<Lead> gameLeads = new ArrayList<>();
    private final String[] gameValues = new String[ParsedGame.MOST_TAGS];

    public TagModel(BlockCoders streams, MainLineFacts outcome) {
        this.streams = streams;
        values = new TagValues(streams, outcome);
    }

    /** Codes which tags there are, and the values that help to predict the moves and clocks. Returns the time control. */
    public String codeFirst(ParsedGame source) {
        gameLeads.clear();
        int surprises = 0;
        for (Lead lead = beginning; lead == beginning || lead.column != null; ) {
            if (gameLeads.size() > ParsedGame.MOST_TAGS) {
                throw new IllegalArgumentException("it holds a game with too many tags");
            }
            Lead expected = lead.next;
            lead = follow(lead, source, gameLeads.size(), surprises);
            surprises = lead == expected ? surprises : Math.min(surprises + 1, 1);
            gameLeads.add(lead);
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
        for (int i = 0; i < gameLeads.size(); i++) {
            out.add(gameLeads.get(i).text);
            out.add(i + 1 < gameLeads.size() ? gameValues[i] : "");
        }
    }

    private void codeStage(ParsedGame source, int stage, boolean players) {
        for (int i = 0; i < gameLeads.size(); i++) {
            TagHistory column = gameLeads.get(i).column;
            if (column != null && column.role.stage == stage && players == (column.role == TagHistory.Role.PLAYER)) {
                String given = streams.decoding
                        ? ""
                        : Bytes.string(source.text, source.parser.valueStart(i), source.parser.valueEnd(i));
                gameValues[i] = values.code(column, given);
            }
        }
    }

    private Lead follow(Lead previous, ParsedGame source, int tag, int surprises) {
        int from = streams.decoding ? 0 : source.leadStart(tag);
        int to = streams.decoding ? 0 : source.leadEnd(tag);
        boolean last = tag == source.parser.tagCount();
        Lead expected = previous.next;
        int context = 2 * (previous.number & 255) + surprises;
        boolean same = expected != null
                && last == (expected.column == null)
                && Bytes.equal(expected.text, source.text, from, to);
        if (expected != null && usual.code(streams.tags.coder, context, same)) {
            previous.confidence = Math.min(previous.confidence + 1, 3);
            return expected;
        }
        String given = Bytes.string(source.text, from, to) + (last ? LAST : "");
        int hint = expected == null ? -1 : expected.number;
        int number = leadTexts.code(streams.tags, streams.shortText, previous.number, hint, given);
        if (number == leads.size()) {
            leads.add(new Lead(number, leadTexts.word(number), columnOf(leadTexts.word(number))));
        }
        if (--previous.confidence < 0) {
            previous.confidence = 0;
            previous.next = leads.get(number);
        }
        return leads.get(number);
    }

    /** A lead that ends with a quote opens a value, and the tag's name stands after its last bracket. */
    private @Nullable TagHistory columnOf(String lead) {
        if (!lead.endsWith("\"")) {
            return null;
        }
        String name =
                lead.substring(lead.lastIndexOf('[') + 1, lead.length() - 1).trim();
        TagHistory column = columns.get(name);
        if (column == null) {
            TagHistory other = shared.get(TagHistory.sharedName(name));
            int place = other == null ? shared.size() : other.place;
            column = new TagHistory(
                    name,
                    columns.size(),
                    place,
                    other == null ? new Vocabulary(SymbolTopic.VALUE.of(place)) : other.values);
            columns.put(name, column);
            shared.putIfAbsent(TagHistory.sharedName(name), column);
        }
        return column;
    }
}
