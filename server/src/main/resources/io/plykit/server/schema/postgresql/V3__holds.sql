-- The SQLite schema describes the columns.
ALTER TABLE plykit_games RENAME COLUMN draw_offer TO draw_offer_seat;
ALTER TABLE plykit_games RENAME COLUMN final_clock TO stopped_clock;

ALTER TABLE plykit_games
    ADD COLUMN untimed_seat     integer NOT NULL DEFAULT 0,
    ADD COLUMN rematch_of       text,
    ADD COLUMN draw_offers      integer NOT NULL DEFAULT 0,
    ADD COLUMN draw_declined    integer NOT NULL DEFAULT 0,
    ADD COLUMN rematch_offers   integer NOT NULL DEFAULT 0,
    ADD COLUMN rematch_declined integer NOT NULL DEFAULT 0;

UPDATE plykit_games SET draw_offers = 1 WHERE draw_offer_seat <> 0;
UPDATE plykit_games SET rematch_offers = 1 WHERE rematch_offer <> 0;

CREATE TABLE plykit_holds (
    game  bigint NOT NULL,
    stamp bigint NOT NULL,
    clock bigint NOT NULL
);

CREATE INDEX plykit_holds_game ON plykit_holds (game);
