package io.plykit.server.browse;

import io.plykit.chess.Opening;
import io.plykit.chess.pgn.PgnException;
import io.plykit.chess.pgn.PgnGame;
import io.plykit.chess.search.GameSummary;
import io.plykit.chess.search.Match;
import io.plykit.chess.search.Page;
import io.plykit.chess.search.notes.Note;
import io.plykit.server.analysis.GameSteps;
import io.plykit.server.analysis.LenientText;
import io.plykit.server.play.Refusal;
import java.nio.charset.Charset;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Games of the collection as JSON: a page of the list, or all of one game. */
final class GameJson {
    /** Of a game that cannot be stepped through, the page gets at most so many bytes. */
    private static final int LONGEST_TEXT = 200_000;

    private GameJson() {}

    static Map<String, Object> list(Page page) {
        var json = new LinkedHashMap<String, Object>();
        json.put("count", page.total());
        json.put("games", page.games().stream().map(GameJson::row).toList());
        json.put("notes", page.notes().stream().map(Note::toString).toList());
        json.put("version", page.version());
        return json;
    }

    /** The columns of {@code find --list}, and the {@code source} by which the game is asked for. */
    static Map<String, @Nullable Object> row(GameSummary game) {
        var json = new LinkedHashMap<String, @Nullable Object>();
        json.put("file", game.file());
        json.put("game", game.number());
        json.put("ply", game.ply().isEmpty() ? null : game.ply().getAsInt());
        game.line().ifPresent(line -> json.put("line", line));
        Map<String, String> tags = game.tags();
        GameSummary.USUAL_TAGS.forEach(tag -> json.put(tag, tags.getOrDefault(tag, "")));
        json.put("source", game.fileIndex() + 1);
        game.opening().ifPresent(opening -> json.putAll(named(opening)));
        return json;
    }

    private static Map<String, Object> named(Opening opening) {
        return Map.of("eco", opening.eco(), "opening", opening.name());
    }

    /** A game's row, and its steps or else its text and the reason. */
    static Map<String, @Nullable Object> whole(Match game, String version, Charset charset) {
        Map<String, @Nullable Object> json = row(game);
        json.put("version", version);
        byte[] text = game.text();
        try {
            json.putAll(contents(PgnGame.parse(text, 0, text.length, LenientText.UNDECODED), charset));
            game.startingClock().ifPresent(time -> json.put("startingClock", time.toMillis()));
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
        Opening.of(game.game()).ifPresent(opening -> json.putAll(named(opening)));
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
