package io.plykit.chess.archive.format.modelled.comments;

import io.plykit.chess.archive.format.modelled.context.BlockCoders;
import io.plykit.chess.archive.format.modelled.context.ParsedGame;
import io.plykit.chess.archive.format.modelled.context.StandardSan;
import io.plykit.chess.archive.format.modelled.context.SymbolTopic;
import io.plykit.chess.archive.format.modelled.mixing.FlagModel;
import io.plykit.chess.archive.format.modelled.mixing.NumberModel;
import io.plykit.chess.archive.text.Bytes;
import io.plykit.chess.bitboard.Fen;
import io.plykit.chess.bitboard.Moves;
import io.plykit.chess.codec.entropy.AdditiveModel;
import io.plykit.chess.codec.entropy.Frequencies;
import io.plykit.chess.codec.model.Model;
import io.plykit.chess.codec.model.clocks.ClockModel;
import io.plykit.chess.codec.model.moves.Line;
import io.plykit.chess.codec.model.moves.MoveModel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Codes a comment either as prose, or as a {@link CommentTemplate} and the values of its slots. */
public final class CommentModel {
    // The kinds of comment. The numbers of known templates come after these.
    private static final int PROSE = 0;
    private static final int NEW_TEMPLATE = 1;

    private static final int MOST_TEMPLATES = 1 << 12;

    private final BlockCoders coders;
    private final Model model;
    private final MoveModel moves;
    private final CommentScanner scanner = new CommentScanner();
    private final List<CommentTemplate> templates = new ArrayList<>();
    private final Map<String, Integer> templateNumbers = new HashMap<>();
    private final Map<Integer, CommentNumber> numberModels = new HashMap<>();
    private final CommentNumber.Neighbours neighbours = new CommentNumber.Neighbours();
    private final FlagModel asBefore = new FlagModel(16);

    /** The hashes of the templates that the encoder has seen once, and coded as prose. */
    private final Set<Integer> seenOnce = new HashSet<>();

    private final GuessErrors guessErrors;
    private final @Nullable Frequencies clockFrequencies;
    private @Nullable AdditiveModel clockWeights;
    private @Nullable ClockModel clocks;
    private @Nullable EngineLines lines;
    private String timeControl = "";
    private boolean wantsClock;
    private int last = PROSE;
    private int beforeLast = PROSE;
    private int repeats;
    private int ply;

    /** The move of the comment before in SAN, which is what an engine names when it has guessed the reply. */
    private String previousMove = "";

    private boolean namesMoves;

    public CommentModel(BlockCoders coders, Model model, MoveModel moves) {
        this.coders = coders;
        this.model = model;
        this.moves = moves;
        guessErrors = new GuessErrors(coders);
        clockFrequencies = coders.favorsSpeed ? ClockModel.newFrequencies() : null;
    }

    public void begin(String gameTimeControl) {
        timeControl = gameTimeControl;
        clocks = null;
        wantsClock = false;
        ply = 0;
    }

    /** Tells that the main line has gone on, so that the next clock belongs to a new move. */
    public void moved() {
        wantsClock = true;
        ply++;
    }

    public long secondsUsed() {
        return clocks == null ? 0 : clocks.millisSpent() / 1000;
    }

    public void code(ParsedGame source, int token, Line before, Line after, boolean mainLine, Bytes out) {
        int given = coders.decoding ? PROSE : classify(source, token, before, after, mainLine);
        int kind = last;
        NumberModel numbers = coders.comments;
        if (!asBefore.code(
                numbers.coder, (repeats & 3) * 4 + Math.min(ply, 2) + (last == PROSE ? 1 : 0), given == last)) {
            kind = numbers.about(SymbolTopic.TEMPLATE.id(), last, 4096 * beforeLast + last)
                    .index(given, templates.size() + 2);
        }
        repeats = repeats << 1 | (kind == last ? 1 : 0);
        if (kind == NEW_TEMPLATE) {
            kind = define();
        }
        beforeLast = last;
        last = kind;
        if (kind == PROSE) {
            out.add(coders.prose(coders.decoding ? "" : source.token(token)));
        } else {
            fill(templates.get(kind - 2), source, before, after, out);
        }
        if (namesMoves) {
            previousMove = spell(before, after);
        }
    }

    private static String spell(Line before, Line after) {
        int move = (int) after.history & 0xFFFF;
        if (after.ply <= before.ply || move == Moves.NULL) {
            return "";
        }
        var spelled = new Bytes(16, 16);
        StandardSan.write(before.board, move, after, spelled);
        return spelled.toString();
    }

    /** Decides, for the encoder, whether a comment is prose, fits a known template, or is worth a new one. */
    private int classify(ParsedGame source, int token, Line before, Line after, boolean mainLine) {
        int from = source.starts[token];
        int to = source.ends[token];
        if (last != PROSE
                && scanner.fits(templates.get(last - 2), source.flat.array, from, to, wantsClock && mainLine)) {
            return last;
        } else if (!scanner.scan(source.flat.array, from, to, before, after, wantsClock && mainLine, previousMove)) {
            return PROSE;
        } else if (last != PROSE && templates.get(last - 2).is(scanner.template)) {
            return last;
        }
        String text = scanner.template.toString();
        Integer known = templateNumbers.get(text);
        if (known != null) {
            return known;
        }
        boolean mechanical = text.indexOf(CommentTemplate.CLOCK) >= 0
                || (text.length() < 80 && text.contains("[%eval"))
                || (scanner.slots >= 8 && 4 * scanner.slots > scanner.letters);
        boolean recurs = text.length() < (scanner.slots > 0 ? 80 : 40) && !seenOnce.add(text.hashCode());
        return (mechanical || recurs) && templates.size() < MOST_TEMPLATES ? NEW_TEMPLATE : PROSE;
    }

    private int define() {
        String text = coders.shortText.code(coders.comments.coder, 0, scanner.template.toString());
        if (templates.size() == MOST_TEMPLATES || text.length() > CommentScanner.LONGEST) {
            throw new IllegalArgumentException("it holds too many forms of comment");
        }
        templates.add(new CommentTemplate(text, this::number));
        templateNumbers.put(text, templates.size() + 1);
        namesMoves |= text.indexOf(CommentTemplate.WORD) >= 0 && text.indexOf(CommentTemplate.LINE) >= 0;
        return templates.size() + 1;
    }

    private CommentNumber number(int label) {
        return numberModels.computeIfAbsent(
                label, unused -> new CommentNumber(numberModels.size(), coders.comments, guessErrors));
    }

    private void fill(CommentTemplate template, ParsedGame source, Line before, Line after, Bytes out) {
        int move = (int) after.history & 0xFFFF;
        int number = 0;
        neighbours.clear();
        for (int slot = 0; slot < template.slots.length; slot++) {
            template.literals[slot].writeTo(out);
            switch (template.slots[slot]) {
                case CommentTemplate.CLOCK -> clock(after, out);
                case CommentTemplate.NUMBER ->
                    template.numberModels[number++].code(
                            scanner.next(), (int) scanner.next(), neighbours, hint(after), out);
                case CommentTemplate.LINE -> {
                    lines = lines == null ? new EngineLines(coders) : lines;
                    lines.code(scanner, before, after, out);
                }
                case CommentTemplate.FROM -> out.add(Fen.square(Moves.from(move) ^ before.board.flip));
                case CommentTemplate.TO -> out.add(Fen.square(Moves.to(move) ^ before.board.flip));
                case CommentTemplate.PIECE -> out.add("PNBRQK".charAt(before.board.roleAt(Moves.from(move))));
                case CommentTemplate.PREVIOUS -> out.add(previousMove);
                default -> {
                    String word = Bytes.string(source.flat.array, (int) scanner.next(), (int) scanner.next());
                    out.add(coders.shortText.code(coders.comments.coder, SymbolTopic.WORD.id(), word));
                }
            }
        }
        template.literals[template.slots.length].writeTo(out);
    }

    private static int hint(Line after) {
        return (after.ply <= 2 ? 6 : after.theyTook) * 4
                + (after.board.halfmoves == 0 ? 2 : 0)
                + (after.board.flip >> 5);
    }

    private void clock(Line after, Bytes out) {
        if (clocks == null) {
            clockWeights = clockWeights == null ? model.clocks().learningAt(6) : clockWeights;
            clocks = new ClockModel(clockWeights, clockFrequencies);
            clocks.expect(timeControl);
        }
        wantsClock = false;
        long millis = clocks.code(coders.clocks, after, moves, scanner.next());
        int seconds = (int) (millis / 1000);
        out.addTime(seconds, 1);
        if (millis % 1000 != 0) {
            out.add('.');
            out.addNumber(millis % 1000, 3);
            while (out.array[out.length - 1] == '0') {
                out.length--;
            }
        }
    }
}
