-- One row a game. Every change is an UPDATE of this row that names the state it expects.
CREATE TABLE plykit_games (
    number       INTEGER PRIMARY KEY,      -- keeps the moves of recent games on few pages
    id           TEXT NOT NULL UNIQUE,
    game         TEXT NOT NULL,            -- 'chess' or 'tictactoe'
    board_rows   INTEGER NOT NULL,         -- these three are 0 for chess
    board_cols   INTEGER NOT NULL,
    board_k      INTEGER NOT NULL,
    created      INTEGER NOT NULL,         -- seconds since 1970
    invite       BLOB NOT NULL,            -- SHA-256, as the tokens are
    first_token  BLOB NOT NULL,
    second_token BLOB,                     -- null until the seat is taken
    ply          INTEGER NOT NULL DEFAULT 0,
    winner       INTEGER NOT NULL DEFAULT 0,
    reason       TEXT,                     -- null until the game ends
    code         BLOB                      -- a finished chess game, whose moves are then deleted
) STRICT;

CREATE TABLE plykit_moves (
    game INTEGER NOT NULL,                 -- plykit_games.number
    ply  INTEGER NOT NULL,                 -- from 0
    move TEXT NOT NULL,                    -- 'row,col' or UCI
    PRIMARY KEY (game, ply)
) STRICT, WITHOUT ROWID;
