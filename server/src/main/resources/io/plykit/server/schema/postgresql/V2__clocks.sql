-- The SQLite schema describes the columns.
ALTER TABLE plykit_games RENAME COLUMN first_token TO host_token;
ALTER TABLE plykit_games RENAME COLUMN second_token TO guest_token;
ALTER TABLE plykit_games RENAME COLUMN winner TO winner_seat;

ALTER TABLE plykit_games
    ADD COLUMN host_seat       integer NOT NULL DEFAULT 1,
    ADD COLUMN host_name       text,
    ADD COLUMN start_fen       text,
    ADD COLUMN chess960        boolean NOT NULL DEFAULT false,
    ADD COLUMN clock_limit     integer NOT NULL DEFAULT 0,
    ADD COLUMN clock_increment integer NOT NULL DEFAULT 0,
    ADD COLUMN stamp           bigint NOT NULL DEFAULT 0,
    ADD COLUMN moves_hash      bigint NOT NULL DEFAULT 0,
    ADD COLUMN guest_name      text,
    ADD COLUMN draw_offer      integer NOT NULL DEFAULT 0,
    ADD COLUMN rematch_offer   integer NOT NULL DEFAULT 0,
    ADD COLUMN deadline        bigint,
    ADD COLUMN final_clock     bigint;

CREATE INDEX plykit_games_deadline ON plykit_games (deadline) WHERE deadline IS NOT NULL;

ALTER TABLE plykit_moves ADD COLUMN clock bigint NOT NULL DEFAULT 0;

CREATE TABLE plykit_clock (
    id       integer PRIMARY KEY,
    millis   bigint NOT NULL,
    noted_at bigint NOT NULL
);

INSERT INTO plykit_clock VALUES (1, 0, 0);
