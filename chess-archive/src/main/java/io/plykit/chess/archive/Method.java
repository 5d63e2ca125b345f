package io.plykit.chess.archive;

import io.plykit.chess.codec.model.Model;

/** A level with its models, under the id that archives name it by for good. */
enum Method {
    FAST_1(3, Level.FAST, 96_000),
    BEST_1(4, Level.BEST, 64_000);

    final int id;
    final Level level;

    /** A block takes no more games once it has this many moves, which bounds the time to reach any one game. */
    final int movesInBlock;

    Method(int id, Level level, int movesInBlock) {
        this.id = id;
        this.level = level;
        this.movesInBlock = movesInBlock;
    }

    static Method current(Level level) {
        return level == Level.FAST ? FAST_1 : BEST_1;
    }

    static Method withId(long id) throws ArchiveException {
        for (Method method : values()) {
            if (method.id == id) {
                return method;
            }
        }
        throw ArchiveException.newer();
    }

    Model model() {
        return level == Level.FAST ? Model.pieceThenTarget() : Model.smallNetwork();
    }
}
