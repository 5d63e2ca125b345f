-- The new names also stop a server of schema 2 that is still running, which would drop the flags of held clocks.
ALTER TABLE plykit_games RENAME COLUMN draw_offer TO draw_offer_seat;
-- The milliseconds of the seat to move when a hold or the game's end stopped its clock. The next move clears it.
ALTER TABLE plykit_games RENAME COLUMN final_clock TO stopped_clock;

-- Fixed when the game is made.
ALTER TABLE plykit_games ADD COLUMN untimed_seat INTEGER NOT NULL DEFAULT 0;     -- a seat whose clock never runs, or 0
ALTER TABLE plykit_games ADD COLUMN rematch_of TEXT;                             -- the id of the game before

-- Changed as it is played.
ALTER TABLE plykit_games ADD COLUMN draw_offers INTEGER NOT NULL DEFAULT 0;      -- how many were made
ALTER TABLE plykit_games ADD COLUMN draw_declined INTEGER NOT NULL DEFAULT 0;    -- the seat whose last offer was declined, or 0
ALTER TABLE plykit_games ADD COLUMN rematch_offers INTEGER NOT NULL DEFAULT 0;
ALTER TABLE plykit_games ADD COLUMN rematch_declined INTEGER NOT NULL DEFAULT 0;

UPDATE plykit_games SET draw_offers = 1 WHERE draw_offer_seat <> 0;
UPDATE plykit_games SET rematch_offers = 1 WHERE rematch_offer <> 0;

-- Clocks that are to be held as soon as their game's row can be written. It is nearly always empty.
CREATE TABLE plykit_holds (
    game  INTEGER NOT NULL,                -- plykit_games.number
    stamp INTEGER NOT NULL,                -- the revision that is to be held
    clock INTEGER NOT NULL                 -- the milliseconds that the seat to move had left
) STRICT;

-- Not unique, so that no insert waits for another server's.
CREATE INDEX plykit_holds_game ON plykit_holds (game);
