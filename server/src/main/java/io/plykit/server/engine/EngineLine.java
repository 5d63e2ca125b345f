package io.plykit.server.engine;

import io.plykit.chess.Color;
import io.plykit.chess.Move;
import io.plykit.chess.MoveException;
import io.plykit.chess.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One of an engine's best lines, checked against the rules.
 *
 * @param rank 1 for the best
 * @param unit {@code cp} or {@code mate}
 * @param score for White, in centipawns or in moves to mate
 * @param uci the first move
 */
record EngineLine(int rank, int depth, String unit, int score, String uci, List<String> san) {
    private static final int MOST_PLIES = 16;

    /** More than any score in centipawns. */
    private static final long MATE = 1L << 40;

    /** A bound is no evaluation yet. */
    private static final Pattern SCORE = Pattern.compile(" score (cp|mate) ([-+]?\\d{1,9})\\b(?! \\w+bound)");

    private static final Pattern DEPTH = Pattern.compile(" depth (\\d{1,4})\\b");
    private static final Pattern RANK = Pattern.compile(" multipv (\\d{1,4})\\b");
    private static final Pattern MOVES = Pattern.compile(" pv (.*)");

    /** Reads an {@code info} line, if it has a score and begins with a legal move. It is cut at an illegal one. */
    static Optional<EngineLine> parse(String output, Position position) {
        String info = output.replaceAll("\\s+", " ").replaceFirst(" string .*", "");
        Matcher score = SCORE.matcher(info);
        Matcher moves = MOVES.matcher(info);
        if (!info.startsWith("info ") || !score.find() || !moves.find()) {
            return Optional.empty();
        }
        List<String> san = legalPart(moves.group(1), position);
        if (san.isEmpty()) {
            return Optional.empty();
        }
        int forWhite = Integer.parseInt(score.group(2)) * (position.turn() == Color.WHITE ? 1 : -1);
        String uci = position.uci(position.parseMove(san.get(0)));
        return Optional.of(
                new EngineLine(number(RANK, info, 1), number(DEPTH, info, 0), score.group(1), forWhite, uci, san));
    }

    private static int number(Pattern field, String info, int absent) {
        Matcher found = field.matcher(info);
        return found.find() ? Integer.parseInt(found.group(1)) : absent;
    }

    private static List<String> legalPart(String moves, Position start) {
        var san = new ArrayList<String>();
        Position position = start;
        for (String text : moves.split(" ", -1)) {
            if (san.size() == MOST_PLIES || !text.matches("([a-h][1-8]){2}[qrbn]?")) {
                break;
            }
            try {
                Move move = position.parseMove(text);
                san.add(position.san(move));
                position = position.play(move);
            } catch (MoveException illegal) {
                break;
            }
        }
        return san;
    }

    /** Larger for a line that is better for a side. A quicker mate is better than a slower one. */
    long meritFor(Color side) {
        long forWhite = unit.equals("cp") ? score : Integer.signum(score) * MATE - score;
        return side == Color.WHITE ? forWhite : -forWhite;
    }

    Map<String, Object> toJson() {
        return Map.of("depth", depth, unit, score, "uci", uci, "san", san);
    }
}
