-- The SQLite schema describes the columns.
CREATE TABLE plykit_games (
    number       bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    id           text NOT NULL UNIQUE,
    game         text NOT NULL,
    board_rows   integer NOT NULL,
    board_cols   integer NOT NULL,
    board_k      integer NOT NULL,
    created      bigint NOT NULL,
    invite       bytea NOT NULL,
    first_token  bytea NOT NULL,
    second_token bytea,
    ply          integer NOT NULL DEFAULT 0,
    winner       integer NOT NULL DEFAULT 0,
    reason       text,
    code         bytea
) WITH (fillfactor = 80);  -- room on the page for the row's next version

CREATE TABLE plykit_moves (
    game bigint NOT NULL,
    ply  integer NOT NULL,
    move text NOT NULL,
    PRIMARY KEY (game, ply)
);
