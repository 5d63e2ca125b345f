package io.plykit.server.browse;

import io.plykit.chess.pgn.PgnException;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.search.filter.Criteria;
import io.plykit.chess.search.filter.Matches;
import io.plykit.chess.search.filter.PositionFilter;
import io.plykit.chess.search.scan.ListRow;
import io.plykit.chess.search.scan.Scan;
import io.plykit.server.analysis.GameSteps;
import io.plykit.server.analysis.LenientText;
import io.plykit.server.play.Refusal;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Games of the collection as JSON: a page of the list, or all of one game. */
final class GameJson {
    /** Of a game that cannot be stepped through, the page gets at most so many bytes. */
    private static final int LONGEST_TEXT = 200_000;

    private GameJson() {}

    static Map<String, Object> list(List<ListRow> page, Scan.Outcome outcome, Snapshot snapshot) {
        var json = new LinkedHashMap<String, Object>();
        json.put("count", outcome.matches());
        json.put("games", page.stream().map(row -> row(row, snapshot)).toList());
        json.put("notes", outcome.notes());
        json.put("version", snapshot.version());
        return json;
    }

    /** The columns of {@code find --list}, and the {@code source} by which the game is asked for. */
    private static Map<String, @Nullable Object> row(ListRow row, Snapshot snapshot) {
        int source = snapshot.indexOf(row.file());
        var json = new LinkedHashMap<String, @Nullable Object>();
        json.put("file", snapshot.files.get(source).name);
        json.put("game", row.game());
        json.put("ply", row.ply() == PositionFilter.NO_PLY ? null : row.ply());
        for (int column = 0; column < ListRow.TAGS.size(); column++) {
            json.put(ListRow.TAGS.get(column), row.tags().get(column));
        }
        json.put("source", source + 1);
        return json;
    }

    /** The game with this number in the scan's one source: its row, and its steps or else its text and the reason. */
    static Map<String, @Nullable Object> whole(long number, Snapshot snapshot, Scan scan) throws IOException {
        var found = new ArrayList<Map<String, @Nullable Object>>();
        scan.run(
                Criteria.NONE.with("games", String.valueOf(number)),
                matches -> whole(matches, snapshot, scan.charset()),
                found::add);
        if (found.isEmpty()) {
            throw new Refusal(404, "That file has no game " + number + ".");
        }
        return found.get(0);
    }

    private static Map<String, @Nullable Object> whole(Matches one, Snapshot snapshot, Charset charset)
            throws IOException {
        Map<String, @Nullable Object> json = row(ListRow.of(one, charset).get(0), snapshot);
        json.put("version", snapshot.version());
        byte[] text = one.wholeText(0);
        try {
            json.putAll(contents(PgnGame.parse(text, 0, text.length, LenientText.UNDECODED), charset));
        } catch (PgnException e) {
            json.putAll(fault("line " + e.line() + ": " + e.reason(), text, charset));
        } catch (Refusal tooManyMoves) {
            json.putAll(fault(String.valueOf(tooManyMoves.getMessage()), text, charset));
        }
        return json;
    }

    private static Map<String, Object> contents(PgnGame game, Charset charset) {
        var text = new LenientText(charset);
        var json = new LinkedHashMap<String, Object>();
        json.put("tags", text.tagsOf(game));
        json.put("steps", GameSteps.of(game, text::decode));
        json.put("warnings", game.warnings().stream().map(String::valueOf).toList());
        if (text.hasReplaced()) {
            json.put("wrongEncoding", true);
        }
        return json;
    }

    private static Map<String, Object> fault(String reason, byte[] text, Charset charset) {
        String start = new String(text, 0, Math.min(text.length, LONGEST_TEXT), charset);
        return Map.of("reason", reason, "text", text.length > LONGEST_TEXT ? start + "…" : start.stripTrailing());
    }
}
