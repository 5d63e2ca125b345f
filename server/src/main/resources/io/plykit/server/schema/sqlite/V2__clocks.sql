-- The host made the game and the guest joined it; either may have seat 1. The new names also stop a server of
-- schema 1 that is still running, which would replay a game from the wrong start and know nothing of its clock.
ALTER TABLE plykit_games RENAME COLUMN first_token TO host_token;
ALTER TABLE plykit_games RENAME COLUMN second_token TO guest_token;
ALTER TABLE plykit_games RENAME COLUMN winner TO winner_seat;

-- Fixed when the game is made.
ALTER TABLE plykit_games ADD COLUMN host_seat INTEGER NOT NULL DEFAULT 1;
ALTER TABLE plykit_games ADD COLUMN host_name TEXT;
ALTER TABLE plykit_games ADD COLUMN start_fen TEXT;                           -- null for the usual start
ALTER TABLE plykit_games ADD COLUMN chess960 INTEGER NOT NULL DEFAULT 0;
ALTER TABLE plykit_games ADD COLUMN clock_limit INTEGER NOT NULL DEFAULT 0;   -- seconds; 0 for no clock
ALTER TABLE plykit_games ADD COLUMN clock_increment INTEGER NOT NULL DEFAULT 0;

-- Changed as it is played.
ALTER TABLE plykit_games ADD COLUMN stamp INTEGER NOT NULL DEFAULT 0;         -- random, and new at every change
ALTER TABLE plykit_games ADD COLUMN moves_hash INTEGER NOT NULL DEFAULT 0;    -- each move is folded into it
ALTER TABLE plykit_games ADD COLUMN guest_name TEXT;
ALTER TABLE plykit_games ADD COLUMN draw_offer INTEGER NOT NULL DEFAULT 0;    -- a seat, or 0
ALTER TABLE plykit_games ADD COLUMN rematch_offer INTEGER NOT NULL DEFAULT 0; -- the seat that asked first, or 0
ALTER TABLE plykit_games ADD COLUMN deadline INTEGER;      -- plykit_clock.millis at which the running clock's flag falls
ALTER TABLE plykit_games ADD COLUMN final_clock INTEGER;   -- milliseconds on the clock that the game's end stopped

CREATE INDEX plykit_games_deadline ON plykit_games (deadline) WHERE deadline IS NOT NULL;

ALTER TABLE plykit_moves ADD COLUMN clock INTEGER NOT NULL DEFAULT 0;         -- the mover's milliseconds after the move

-- One row: the time that games' clocks run on, which stands still while no server can write.
CREATE TABLE plykit_clock (
    id       INTEGER PRIMARY KEY,
    millis   INTEGER NOT NULL,
    noted_at INTEGER NOT NULL              -- when it was last advanced, in milliseconds since 1970
) STRICT;

INSERT INTO plykit_clock VALUES (1, 0, 0);
