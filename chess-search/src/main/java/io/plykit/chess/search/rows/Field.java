package io.plykit.chess.search.rows;

import static io.plykit.chess.search.table.ValueType.DECIMAL;
import static io.plykit.chess.search.table.ValueType.INTEGER;
import static io.plykit.chess.search.table.ValueType.LONG;
import static io.plykit.chess.search.table.ValueType.TEXT;

import io.plykit.chess.search.table.ValueType;
import java.util.List;

/** What a column can show: its name, its type, the rows that have it, and what must be decoded for it. */
public enum Field {
    FILE("file", TEXT, Scope.ANY_ROW, Need.NOTHING),
    GAME("game", LONG, Scope.ANY_ROW, Need.NOTHING),
    PLIES("plies", INTEGER, Scope.ANY_ROW, Need.LENGTH),
    SPEED("speed", TEXT, Scope.ANY_ROW, Need.NOTHING),
    /** The one that the filters read, which is the tag's only if the moves end without one. */
    RESULT("Result", TEXT, Scope.ANY_ROW, Need.NOTHING),
    OPENING("opening", TEXT, Scope.ANY_ROW, Need.NOTHING),
    ECO("eco", TEXT, Scope.ANY_ROW, Need.NOTHING),
    /** Any tag. Its column has the tag's name, and a type that follows from that. */
    TAG("", TEXT, Scope.ANY_ROW, Need.NOTHING),

    MOVETEXT("movetext", TEXT, Scope.GAME, Need.TEXT),
    PGN("pgn", TEXT, Scope.GAME, Need.TEXT),
    BYTES("bytes", ValueType.BYTES, Scope.GAME, Need.TEXT),
    LAST_FEN("fen", TEXT, Scope.GAME, Need.MOVES),
    UCI_LIST("uci", TEXT, Scope.GAME_AS_LIST, Need.MOVES),
    SAN_LIST("san", TEXT, Scope.GAME_AS_LIST, Need.MOVES),
    CLOCK_LIST("clock", DECIMAL, Scope.GAME_AS_LIST, Need.CLOCKS),
    CP_LIST("cp", INTEGER, Scope.GAME_AS_LIST, Need.EVALUATIONS),
    MATE_LIST("mate", INTEGER, Scope.GAME_AS_LIST, Need.EVALUATIONS),

    PLY("ply", INTEGER, Scope.PLY, Need.LENGTH),
    FEN("fen", TEXT, Scope.PLY, Need.MOVES),
    TURN("turn", TEXT, Scope.PLY, Need.LENGTH),
    ELO("elo", INTEGER, Scope.PLY, Need.LENGTH),
    UCI("uci", TEXT, Scope.PLY, Need.MOVES),
    SAN("san", TEXT, Scope.PLY, Need.MOVES),
    CP_BEFORE("cp_before", INTEGER, Scope.PLY, Need.EVALUATIONS),
    MATE_BEFORE("mate_before", INTEGER, Scope.PLY, Need.EVALUATIONS),
    CP_AFTER("cp_after", INTEGER, Scope.PLY, Need.EVALUATIONS),
    MATE_AFTER("mate_after", INTEGER, Scope.PLY, Need.EVALUATIONS),
    CLOCK_BEFORE("clock_before", DECIMAL, Scope.PLY, Need.CLOCKS),
    CLOCK_AFTER("clock_after", DECIMAL, Scope.PLY, Need.CLOCKS),
    SPENT("spent", DECIMAL, Scope.PLY, Need.CLOCKS),
    DEPTH("depth", INTEGER, Scope.PLY, Need.EVALUATIONS),
    LOSS("loss", DECIMAL, Scope.PLY, Need.EVALUATIONS),
    COMMENT("comment", TEXT, Scope.PLY, Need.ANNOTATIONS),
    GLYPHS("glyphs", TEXT, Scope.PLY, Need.ANNOTATIONS);

    private enum Scope {
        ANY_ROW,
        GAME,
        GAME_AS_LIST,
        PLY
    }

    /** What must be decoded, besides what is the same in all the rows of a game. */
    enum Need {
        NOTHING,
        TEXT,
        /** How long the main line is, and where it starts. */
        LENGTH,
        MOVES,
        CLOCKS,
        EVALUATIONS,
        ANNOTATIONS;

        boolean isOfMainLine() {
            return this != NOTHING && this != TEXT;
        }
    }

    final String columnName;
    final ValueType type;
    final Need need;
    private final Scope scope;

    Field(String columnName, ValueType type, Scope scope, Need need) {
        this.columnName = columnName;
        this.type = type;
        this.scope = scope;
        this.need = need;
    }

    /** The fields with a name of their own that the row of a ply, or else of a game, can have. */
    static List<Field> ofRow(boolean perPly) {
        return List.of(values()).stream()
                .filter(field -> field != TAG && (field.scope == Scope.ANY_ROW || (field.scope == Scope.PLY) == perPly))
                .toList();
    }

    boolean isList() {
        return scope == Scope.GAME_AS_LIST;
    }
}
