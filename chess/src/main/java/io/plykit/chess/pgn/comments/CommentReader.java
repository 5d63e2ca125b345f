package io.plykit.chess.pgn.comments;

import static io.plykit.chess.pgn.comments.CommentCommands.NO_CLOCK;

import java.util.Arrays;

/**
 * The one reader of what a comment holds: a clock, a time spent, an evaluation with its depth, and prose. Of each fact
 * the first counts. Only the frozen formats have a reading of their own. An instance is reused, and belongs to one thread.
 */
public final class CommentReader {
    /** In place of a depth: there is none. */
    public static final int NO_DEPTH = -1;

    /** What a part of a comment is. */
    public enum Part {
        /** A command with a time, such as {@code [%clk]} or {@code [%emt]}. */
        CLOCK,
        /** {@code [%eval]} or {@code [%evp]}. */
        EVALUATION,
        /** What cutechess, fastchess, Arena or TCEC note of a move: its score and time, or {@code book}. */
        ENGINE_NOTE,
        /** Another command, such as an arrow. */
        OTHER_COMMAND,
        PROSE
    }

    private final CommentCursor in = new CommentCursor();
    private final CommentCommands commands = new CommentCommands(in, this);
    private final EngineNote engineNote = new EngineNote(in, this);

    private Part[] kinds = new Part[4];

    /** Where each part starts and ends. */
    private int[] places = new int[2 * kinds.length];

    private int parts;
    private boolean hasProse;
    private long clock;
    private long spent;
    private int evaluation;
    private boolean isForMover;
    private int depth;
    private boolean hasUnreadClock;
    private boolean hasCutClock;
    private boolean hasUnreadEvaluation;
    private int[] profile = {};
    private int profileStart;
    private int profileLength;

    /** Reads a comment, with or without the braces or the semicolon that mark it, and returns this reader. */
    public CommentReader read(byte[] text, int from, int to) {
        begin(text, from, to);
        boolean mayHaveEngineNote = true;
        for (in.skipSpace(); in.at < in.end; in.skipSpace()) {
            int start = in.at;
            Part part;
            if (in.take("[%")) {
                part = commands.read();
            } else {
                part = mayHaveEngineNote && engineNote.read() ? Part.ENGINE_NOTE : null;
                mayHaveEngineNote = false;
            }
            if (part == null) {
                skipProse();
            }
            addPart(part == null ? Part.PROSE : part, start);
        }
        return this;
    }

    private void begin(byte[] text, int from, int to) {
        in.text = text;
        in.at = from;
        in.end = to;
        if (in.take('{')) {
            in.end -= in.at < to && text[to - 1] == '}' ? 1 : 0;
        } else {
            in.take(';');
        }
        parts = 0;
        hasProse = false;
        clock = NO_CLOCK;
        spent = NO_CLOCK;
        evaluation = Evaluations.NONE;
        depth = NO_DEPTH;
        hasUnreadClock = false;
        hasCutClock = false;
        hasUnreadEvaluation = false;
        profileLength = 0;
    }

    private void skipProse() {
        for (in.skipTo('['); in.at < in.end && (in.at + 1 == in.end || in.text[in.at + 1] != '%'); in.skipTo('[')) {
            in.at++;
        }
    }

    private void addPart(Part kind, int start) {
        if (parts == kinds.length) {
            kinds = Arrays.copyOf(kinds, 2 * parts);
            places = Arrays.copyOf(places, 4 * parts);
        }
        int end = in.at;
        while (end > start && CommentCursor.isSpace(in.text[end - 1])) {
            end--;
        }
        kinds[parts] = kind;
        places[2 * parts] = start;
        places[2 * parts++ + 1] = end;
        hasProse |= kind == Part.PROSE;
    }

    void addClock(long millis, boolean isCut) {
        if (millis < 0 || millis > CommentCommands.LONGEST_CLOCK) {
            hasUnreadClock = true;
        } else if (clock == NO_CLOCK) {
            clock = millis;
            hasCutClock = isCut;
        }
    }

    void addSpent(long millis) {
        spent = spent == NO_CLOCK && millis <= CommentCommands.LONGEST_CLOCK ? millis : spent;
    }

    void addEvaluation(int found, int foundDepth, boolean isFoundForMover) {
        if (evaluation == Evaluations.NONE) {
            evaluation = found;
            depth = foundDepth;
            isForMover = isFoundForMover;
        }
    }

    void addUnreadEvaluation() {
        hasUnreadEvaluation = true;
    }

    void startProfile(int plies) {
        profileStart = plies;
        profileLength = 0;
    }

    void addToProfile(int found) {
        if (profileLength == profile.length) {
            profile = Arrays.copyOf(profile, Math.max(128, 2 * profileLength));
        }
        profile[profileLength++] = found;
    }

    /** How many parts the comment has. Only white space is between them. */
    public int parts() {
        return parts;
    }

    public Part kind(int part) {
        return kinds[part];
    }

    public int start(int part) {
        return places[2 * part];
    }

    public int end(int part) {
        return places[2 * part + 1];
    }

    /** Whether the comment has more than commands and an engine's note. */
    public boolean hasProse() {
        return hasProse;
    }

    /** Whether the comment has, or tries to have, a clock, a time or an evaluation. */
    public boolean hasFacts() {
        return clock != NO_CLOCK
                || spent != NO_CLOCK
                || evaluation != Evaluations.NONE
                || hasUnreadClock
                || hasUnreadEvaluation
                || hasProfile();
    }

    /** The milliseconds left on the mover's clock, or {@link CommentCommands#NO_CLOCK}. */
    public long clock() {
        return clock;
    }

    /** The milliseconds that the comment says the move took, or {@link CommentCommands#NO_CLOCK}. */
    public long spent() {
        return spent;
    }

    /** The evaluation for White, packed as {@link Evaluations} says. Some programs write it for the side that moved. */
    public int evaluation(boolean afterWhitesMove) {
        return isForMover && !afterWhitesMove ? Evaluations.forOtherSide(evaluation) : evaluation;
    }

    /** The depth of the search that gave the evaluation, or {@link #NO_DEPTH}. */
    public int depth() {
        return depth;
    }

    /** Whether a clock is there, but none could be read. */
    public boolean hasUnreadClock() {
        return hasUnreadClock && clock == NO_CLOCK;
    }

    /** Whether a clock could not be read, or had to be cut to whole milliseconds. */
    public boolean lostClock() {
        return hasUnreadClock() || hasCutClock;
    }

    /** Whether an evaluation is there, but none could be read. */
    public boolean hasUnreadEvaluation() {
        return hasUnreadEvaluation && evaluation == Evaluations.NONE;
    }

    /** The evaluations that {@code [%evp]} gives a whole game, by the number of plies played. */
    int[] profile() {
        int[] byPlies = new int[profileStart + profileLength];
        Arrays.fill(byPlies, 0, profileStart, Evaluations.NONE);
        System.arraycopy(profile, 0, byPlies, profileStart, profileLength);
        return byPlies;
    }

    boolean hasProfile() {
        return profileLength > 0;
    }
}
