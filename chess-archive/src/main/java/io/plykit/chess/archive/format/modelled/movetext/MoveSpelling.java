package io.plykit.chess.archive.format.modelled.movetext;

import io.plykit.chess.archive.format.modelled.context.BlockCoders;
import io.plykit.chess.archive.format.modelled.context.ParsedGame;
import io.plykit.chess.archive.format.modelled.context.StandardSan;
import io.plykit.chess.archive.format.modelled.context.SymbolTopic;
import io.plykit.chess.archive.format.modelled.mixing.FlagModel;
import io.plykit.chess.archive.text.Bytes;
import io.plykit.chess.bitboard.Board;
import io.plykit.chess.bitboard.Fen;
import io.plykit.chess.bitboard.Moves;
import io.plykit.chess.codec.model.moves.Line;

/** How a move is written: in standard SAN, in one of the usual other styles, or else letter by letter. */
public final class MoveSpelling {
    /** A style is one of this many ways to write the move itself, with one of the {@link #SIGNS} after it. */
    private static final int BODIES = 12;

    private static final String[] SIGNS = {"", "+", "#", "++"};
    private static final int STYLES = BODIES * SIGNS.length;

    private final BlockCoders coders;
    private final FlagModel flags = new FlagModel(2 * 24);

    /** By situation, the last style other than the standard one, and whether the last move had it. */
    private final int[] lastStyles = new int[24];

    private final int[] deviated = new int[24];

    MoveSpelling(BlockCoders coders) {
        this.coders = coders;
    }

    void code(Board before, int move, Line after, ParsedGame source, int token, Bytes out) {
        int start = out.length;
        StandardSan.write(before, move, after, out);
        int check = after.legal.checkers == 0 ? 0 : out.array[out.length - 1] == '+' ? 1 : 2;
        int end = out.length - Math.min(check, 1);
        int situation = 3 * situation(move, out.array, start, end) + check;
        boolean unusual = out.length != source.ends[token] || !out.endsAsIn(source.flat, start);
        unusual = flags.code(coders.layout.coder, 2 * situation + deviated[situation], unusual);
        deviated[situation] = unusual ? 1 : 0;
        if (unusual) {
            String san = Bytes.string(out.array, start, end);
            out.length = start;
            out.add(codeUnusual(before, move, san, situation, coders.decoding ? "" : source.token(token)));
        }
    }

    /**
     * What sort of move this is: the null move, castling, a promotion, a pawn move or a piece move, and so on. Files
     * spell each sort in a way of their own.
     */
    private static int situation(int move, byte[] san, int start, int end) {
        int capture = end - start > 3 && san[end - 3] == 'x' ? 1 : 0;
        if (move == Moves.NULL || san[start] == 'O') {
            return move == Moves.NULL ? 0 : 1;
        } else if (san[start] >= 'a') {
            return Moves.promotion(move) != 0 ? 2 : 3 + capture;
        }
        return end - start - capture > 3 ? 5 : 6 + capture;
    }

    private String codeUnusual(Board before, int move, String san, int situation, String given) {
        int style = lastStyles[situation];
        if (!coders.decoding && !given.equals(spell(before, move, san, style))) {
            style = 0;
            while (style < STYLES
                    && !(given.endsWith(SIGNS[style % 4]) && given.equals(spell(before, move, san, style)))) {
                style++;
            }
        }
        style = coders.layout
                .about(SymbolTopic.SPELLING.of(situation), lastStyles[situation], 0)
                .index(style, STYLES + 1);
        if (style == STYLES) {
            return coders.shortText.code(coders.layout.coder, SymbolTopic.SPELLING.id(), given);
        }
        lastStyles[situation] = style;
        return spell(before, move, san, style);
    }

    private static String spell(Board board, int move, String san, int style) {
        return body(board, move, san, style / SIGNS.length) + SIGNS[style % SIGNS.length];
    }

    private static String body(Board board, int move, String san, int body) {
        if (body == 0) {
            return san;
        } else if (move == Moves.NULL) {
            return body == 1 ? "Z0" : "0000";
        }
        String from = Fen.square(Moves.from(move) ^ board.flip);
        String to = Fen.square(Moves.to(move) ^ board.flip);
        if (board.isCastling(move)) {
            String landing = (san.length() == 3 ? "g" : "c") + to.charAt(1);
            return body == 1 ? san.replace('O', '0') : body == 2 ? from + to : from + landing;
        }
        int role = board.roleAt(Moves.from(move));
        String piece = role == Board.PAWN ? "" : san.substring(0, 1);
        String capture = san.indexOf('x') >= 0 ? "x" : "";
        String rest = san.substring(san.lastIndexOf(to));
        return switch (body) {
            case 1 -> piece + from + capture + rest;
            case 2 -> piece + from.charAt(0) + capture + rest;
            case 3 -> piece + from.charAt(1) + capture + rest;
            case 4 -> piece + from + (capture.isEmpty() ? "-" : capture) + rest;
            case 5 -> from + to + (rest.length() > 2 ? String.valueOf((char) (rest.charAt(3) | 32)) : "");
            case 6 -> san.replace("=", "");
            case 7 -> san.replace("x", "");
            case 8 -> san.replace('x', ':');
            case 9 -> piece + from + "-" + rest;
            default -> figurine(role, body == 10 ? 0 : 6) + san.substring(piece.length());
        };
    }

    /** The three bytes of a chess symbol in UTF-8. */
    private static String figurine(int role, int colour) {
        return role == Board.PAWN
                ? ""
                : new String(new char[] {0xE2, 0x99, (char) (0x94 + colour + Board.KING - role)});
    }
}
