package io.plykit.chess.pgn.visitor;

import static java.lang.String.CASE_INSENSITIVE_ORDER;

import io.plykit.chess.Result;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Fen;
import io.plykit.chess.bitboard.StartPositions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * One game's tags as the export format has them: the seven roster tags first, and each name once. {@code Result},
 * {@code Variant}, {@code SetUp} and {@code FEN} follow from the game.
 */
final class ExportTags {
    private static final List<String> ROSTER = List.of("Event", "Site", "Date", "Round", "White", "Black", "Result");
    private static final Board USUAL_START = StartPositions.standard();

    private static final class Tag {
        String name;
        String value = "";

        Tag(String name) {
            this.name = name;
        }
    }

    private final List<Tag> tags = new ArrayList<>();
    private final Map<String, Tag> byName = new TreeMap<>(CASE_INSENSITIVE_ORDER);

    ExportTags() {
        ROSTER.forEach(name -> put(name, name.equals("Date") ? "????.??.??" : "?"));
    }

    /** Sets a value as it is written between the quotes. A name keeps its first spelling. */
    void put(String name, String value) {
        Tag tag = byName.computeIfAbsent(name, Tag::new);
        if (byName.size() > tags.size()) {
            tags.add(tag);
        }
        tag.value = value;
    }

    void putStart(Board start) {
        if (start.chess960) {
            put("Variant", "Chess960");
        }
        boolean isUsual = start.samePosition(USUAL_START) && start.halfmoves == 0 && start.fullmoves == 1;
        if (start.chess960 || !isUsual || byName.containsKey("FEN")) {
            put("SetUp", "1");
            put("FEN", Fen.sixFields(start));
        }
        for (String name : List.of("Variant", "SetUp", "FEN")) {
            Tag tag = byName.get(name);
            if (tag != null) {
                tag.name = name;
            }
        }
    }

    void writeTo(StringBuilder text, Result result, boolean sorted) {
        put("Result", result.toString());
        if (sorted) {
            tags.subList(ROSTER.size(), tags.size()).sort(Comparator.comparing(tag -> tag.name));
        }
        for (Tag tag : tags) {
            text.append('[').append(tag.name).append(" \"").append(tag.value).append("\"]\n");
        }
    }
}
