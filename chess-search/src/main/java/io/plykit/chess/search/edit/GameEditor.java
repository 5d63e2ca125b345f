package io.plykit.chess.search.edit;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.plykit.chess.pgn.syntax.GameParser;
import io.plykit.chess.pgn.syntax.LineEnds;
import io.plykit.chess.pgn.syntax.Splitter;
import io.plykit.chess.pgn.syntax.Token;
import io.plykit.chess.search.cleaning.Cleaner;
import io.plykit.chess.search.cleaning.CleaningRules;
import io.plykit.chess.search.cleaning.TextEdits;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Applies an edit's actions to the text of one game after another. It belongs to one thread. */
final class GameEditor {
    private final Actions actions;
    private final TagEditor tags;
    private final Cleaner cleaner;
    private final GameParser parser = new GameParser();

    /** How many games it could not clean, since they are unreadable. */
    int notCleaned;

    GameEditor(Actions actions, Charset charset) {
        this.actions = actions;
        tags = new TagEditor(charset);
        cleaner = new Cleaner(actions.cleaning, charset);
    }

    byte[] edit(byte[] original, byte @Nullable [] replacement) {
        byte[] text = replacement == null ? original : inPlaceOf(original, replacement);
        if (!actions.renamed.isEmpty()) {
            text = tags.renamePlayers(text, actions.renamed);
        }
        for (String name : actions.unset) {
            text = tags.unset(text, name);
        }
        for (Map.Entry<String, String> tag : actions.set.entrySet()) {
            text = tags.set(text, tag.getKey(), tag.getValue());
        }
        if (!actions.cleaning.equals(CleaningRules.NONE)) {
            byte[] cleaned = cleaner.clean(text);
            notCleaned += cleaned == null ? 1 : 0;
            text = cleaned == null ? text : cleaned;
        }
        return text;
    }

    /** The new game gets the white space around the old one, and its byte order mark, which belong to the file. */
    private static byte[] inPlaceOf(byte[] original, byte[] replacement) {
        var edits = new TextEdits(original);
        var other = new TextEdits(replacement);
        int start = edits.spaceAfter(edits.afterByteOrderMark());
        int end = Math.max(edits.spaceBefore(original.length), start);
        byte[] words = Arrays.copyOfRange(
                replacement, other.spaceAfter(other.afterByteOrderMark()), other.spaceBefore(replacement.length));
        if (!Arrays.equals(original, start, end, words, 0, words.length)) {
            edits.replace(start, end, words);
            if (LineEnds.count(original, end, original.length) == 0) {
                // The new game may end in a comment that runs to the end of its line.
                edits.replace(end, end, edits.lineEnd().getBytes(US_ASCII));
            }
        }
        return edits.apply();
    }

    /** Why a changed game must not be stored, or null if it may. A game that was unreadable may stay so. */
    @Nullable
    String objection(byte[] original, byte[] edited) throws IOException {
        if (edited.length > Splitter.LONGEST_GAME) {
            return "its text would be longer than 16 MiB";
        } else if (!actions.rewrites()) {
            return null;
        }
        String fault = fault(edited);
        return fault == null || (actions.replacements == null && fault(original) != null) ? null : fault;
    }

    private @Nullable String fault(byte[] text) throws IOException {
        int games = 0;
        for (var splitter = new Splitter(text, 0, text.length); splitter.next(); ) {
            games += splitter.kind() == Splitter.Kind.TEXT ? 0 : 1;
        }
        if (games != 1) {
            return games == 0 ? "nothing would be left of it" : "it would be read as several games";
        }
        parser.begin(text, 0, text.length);
        for (Token token = parser.next(); token != Token.END; ) {
            token = parser.next();
        }
        return parser.fault();
    }
}
