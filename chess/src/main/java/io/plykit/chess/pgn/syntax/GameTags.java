package io.plykit.chess.pgn.syntax;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.plykit.chess.Result;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.StartPositions;
import io.plykit.chess.pgn.syntax.lexing.Invisibles;
import io.plykit.chess.pgn.syntax.lexing.Lexer;
import io.plykit.chess.pgn.syntax.lexing.ResultScanner;
import io.plykit.chess.pgn.syntax.lexing.TagScanner;
import io.plykit.chess.pgn.syntax.lexing.TextWindow;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Where one game's tags are, and what they say about its start and its result. Of two tags of one name, the last counts. */
public final class GameTags {
    /** Takes a part of the text. */
    public interface Span {
        void accept(int start, int end);
    }

    /** Up to so many tags, comparing each pair of names is quicker than a map of them. */
    private static final int USUAL_TAGS = 32;

    /** No FEN and no variant's name is longer. */
    private static final int LONGEST_VALUE = 400;

    /** For each tag, where its name starts and ends and where its value starts and ends. */
    private int[] places = new int[128];

    private int count;
    private int end;
    private Board startBoard = StartPositions.standard();

    /** Where each comment before the first move starts and ends. */
    private int[] comments = new int[8];

    private int commentPlaces;

    Result result = Result.UNKNOWN;

    /** Whether the Result tag is 0-0. */
    boolean doubleForfeit;

    /** Whether these may be the tags of two games, since Event comes twice or a tag is malformed. */
    boolean mayBeOfTwoGames;

    /** The name of the first malformed tag. */
    @Nullable
    String malformed;

    /** Why the start is not known. */
    @Nullable
    String fault;

    /** Where the tag is that has the fault. */
    int faultAt;

    private final Board ordinaryStart = StartPositions.standard();
    private final TextWindow value = new TextWindow();
    private final ResultScanner results = new ResultScanner(value);
    private byte[] text = {};
    private int fenTag;
    private int variantTag;

    // The last Variant tag that came without a FEN, and its board. Whole files have the same one.
    private byte[] lastVariant = {};
    private Board lastVariantStart = ordinaryStart;

    /** Reads the tags that stand before the first move. It leaves the lexer at their end. */
    void read(Lexer lexer) {
        text = lexer.text.bytes;
        count = 0;
        commentPlaces = 0;
        end = lexer.end;
        result = Result.UNKNOWN;
        doubleForfeit = false;
        malformed = null;
        fault = null;
        fenTag = -1;
        variantTag = -1;
        int events = 0;
        for (Token token = lexer.next(); !endsTags(token, lexer); token = lexer.next()) {
            if (token == Token.TAG) {
                events += lexer.tag.nameIs(TagScanner.EVENT) ? 1 : 0;
                add(lexer.tag);
                end = lexer.end;
            } else if (token == Token.BROKEN_TAG) {
                addMalformed(lexer.tag);
                end = lexer.end;
            } else if (token == Token.COMMENT) {
                addComment(lexer.start, lexer.end);
            }
        }
        mayBeOfTwoGames = events > 1 || malformed != null;
        startBoard = fault != null || Math.max(fenTag, variantTag) < 0 ? ordinaryStart : setUp();
        lexer.end = end;
    }

    private static boolean endsTags(Token token, Lexer lexer) {
        return token == Token.MOVE
                ? lexer.looksLikeMove()
                : token == Token.END || token == Token.RESULT || token == Token.UNCLOSED_COMMENT;
    }

    private void add(TagScanner tag) {
        if (4 * count == places.length) {
            places = Arrays.copyOf(places, 2 * places.length);
        }
        int at = 4 * count;
        places[at] = tag.nameStart;
        places[at + 1] = tag.nameEnd;
        places[at + 2] = tag.valueStart;
        places[at + 3] = tag.valueEnd;
        if (tag.nameIs(TagScanner.FEN)) {
            fenTag = count;
        } else if (tag.nameIs(TagScanner.VARIANT)) {
            variantTag = count;
        } else if (tag.nameIs(TagScanner.RESULT)) {
            value.reset(text, tag.valueStart, tag.valueEnd);
            results.scan(value.skipSpace(tag.valueStart));
            result = results.result;
            doubleForfeit = results.doubleForfeit;
        }
        count++;
    }

    private void addComment(int from, int to) {
        if (commentPlaces == comments.length) {
            comments = Arrays.copyOf(comments, 2 * commentPlaces);
        }
        comments[commentPlaces++] = from;
        comments[commentPlaces++] = to;
    }

    private void addMalformed(TagScanner tag) {
        String name = name(tag.nameStart, tag.nameEnd);
        malformed = malformed == null ? name : malformed;
        if (tag.setsUpGame() && fault == null) {
            fault = "the tag that sets up the game is malformed; it must read [" + name + " \"...\"]";
            faultAt = tag.nameStart;
        }
    }

    private Board setUp() {
        int from = variantTag < 0 ? 0 : places[4 * variantTag + 2];
        int to = variantTag < 0 ? 0 : places[4 * variantTag + 3];
        if (fenTag < 0 && Arrays.equals(text, from, to, lastVariant, 0, lastVariant.length)) {
            return lastVariantStart;
        }
        try {
            String fen = visibleValue(fenTag);
            Board board = Variants.startBoard(visibleValue(variantTag), fen.isBlank() ? null : fen);
            if (fenTag < 0) {
                lastVariant = Arrays.copyOfRange(text, from, to);
                lastVariantStart = board;
            }
            return board;
        } catch (IllegalArgumentException e) {
            fault = e.getMessage();
            faultAt = places[4 * Math.max(fenTag, variantTag)];
            return ordinaryStart;
        }
    }

    private String visibleValue(int tag) {
        if (tag < 0) {
            return "";
        }
        int from = places[4 * tag + 2];
        return TagText.unescape(Invisibles.visible(text, from, Math.min(places[4 * tag + 3], from + LONGEST_VALUE)));
    }

    public int count() {
        return count;
    }

    public int nameStart(int tag) {
        return places[4 * tag];
    }

    public int nameEnd(int tag) {
        return places[4 * tag + 1];
    }

    public int valueStart(int tag) {
        return places[4 * tag + 2];
    }

    public int valueEnd(int tag) {
        return places[4 * tag + 3];
    }

    /** Where the last tag ends, or the game's start if it has none. */
    public int end() {
        return end;
    }

    /** The board before the first move. Nobody may change it, since games with the same start share it. */
    public Board startBoard() {
        return startBoard;
    }

    /** Gives the comments that stand before or between the tags. */
    public void forEachComment(Span taker) {
        for (int at = 0; at < commentPlaces && comments[at] < end; at += 2) {
            taker.accept(comments[at], comments[at + 1]);
        }
    }

    /** The name of the first tag that comes again with another value. */
    @Nullable
    String overruled() {
        if (count <= USUAL_TAGS && !hasNameTwice()) {
            return null;
        }
        var earlierTags = new HashMap<String, Integer>();
        for (int at = 0; at < 4 * count; at += 4) {
            String name = new String(text, places[at], places[at + 1] - places[at], US_ASCII);
            Integer earlier = earlierTags.put(name.toLowerCase(Locale.ROOT), at);
            if (earlier != null
                    && !Arrays.equals(
                            text, places[earlier + 2], places[earlier + 3], text, places[at + 2], places[at + 3])) {
                return name(places[at], places[at + 1]);
            }
        }
        return null;
    }

    private boolean hasNameTwice() {
        for (int tag = 1; tag < count; tag++) {
            for (int other = 0; other < tag; other++) {
                if (TagText.isSameName(text, nameStart(tag), nameEnd(tag), text, nameStart(other), nameEnd(other))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** A tag's name, cut to a length that fits a message. */
    private String name(int from, int to) {
        return new String(text, from, Math.min(to - from, 40), US_ASCII);
    }
}
