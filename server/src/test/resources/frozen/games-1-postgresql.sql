-- pg_dump --inserts --no-owner of a database that release 0.1.0 wrote. It never changes.
CREATE TABLE public.plykit_games (
    number bigint NOT NULL,
    id text NOT NULL,
    game text NOT NULL,
    board_rows integer NOT NULL,
    board_cols integer NOT NULL,
    board_k integer NOT NULL,
    created bigint NOT NULL,
    invite bytea NOT NULL,
    first_token bytea NOT NULL,
    second_token bytea,
    ply integer DEFAULT 0 NOT NULL,
    winner integer DEFAULT 0 NOT NULL,
    reason text,
    code bytea
)
WITH (fillfactor='80');
ALTER TABLE public.plykit_games ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.plykit_games_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.plykit_moves (
    game bigint NOT NULL,
    ply integer NOT NULL,
    move text NOT NULL
);
CREATE TABLE public.plykit_schema_history (
    installed_rank integer NOT NULL,
    version character varying(50),
    description character varying(200) NOT NULL,
    type character varying(20) NOT NULL,
    script character varying(1000) NOT NULL,
    checksum integer,
    installed_by character varying(100) NOT NULL,
    installed_on timestamp without time zone DEFAULT now() NOT NULL,
    execution_time integer NOT NULL,
    success boolean NOT NULL
);
INSERT INTO public.plykit_games OVERRIDING SYSTEM VALUE VALUES (1, 'SsmdOr9k-npTxzWRxzxnBYjb', 'chess', 0, 0, 0, 1798525861, '\xbf6eab48530ace2db58c90794ffe3ca7ce1f2d68e1a03ccf70722edf8ff6c983', '\xa6833f710262c75f5d204dce57dfa13be4d78b1e3f3195ba8e3ab7a64af326e5', '\x0c1dc85bb17d75edaa19bdf25df7aff3f91dfd62b8abf22d9574af4773dbb4db', 4, 2, 'checkmate', '\x8218c5');
INSERT INTO public.plykit_games OVERRIDING SYSTEM VALUE VALUES (2, 'gxP9lFr3-3OARDdP30aA_Gql', 'chess', 0, 0, 0, 1798525862, '\x23e46af6495b59b6527d68de9a405b8e6c223999bac0fe92f810d1492a6065d1', '\xd9db0229aa1438b25d120d83750edee0b433e700ca4d10029553a6fdcbf76471', '\xe910cf709ffca401f8445ee428a90c4ae52a3d9c79a3b7f7ce844cfb7517adaf', 2, 0, NULL, NULL);
INSERT INTO public.plykit_games OVERRIDING SYSTEM VALUE VALUES (3, 'XTGVMXCyS5wkZh767zfwoPoL', 'tictactoe', 1000000000, 1000000000, 5, 1798525862, '\x4f37549979043e17a0d0344fa771f4fa621d61097ba410fb281800da9776e174', '\x22b616c89f8b9647a9409c873034990ba9f7fa37a3eade293a015e608f8cbbd4', NULL, 1, 0, NULL, NULL);
INSERT INTO public.plykit_moves VALUES (2, 0, 'e2e4');
INSERT INTO public.plykit_moves VALUES (2, 1, 'c7c5');
INSERT INTO public.plykit_moves VALUES (3, 0, '999999999,5');
INSERT INTO public.plykit_schema_history VALUES (1, '1', 'games', 'SQL', 'V1__games.sql', 216372017, 'plykit', '2026-12-29 06:30:53.386364', 107, true);
SELECT pg_catalog.setval('public.plykit_games_number_seq', 3, true);
ALTER TABLE ONLY public.plykit_games
    ADD CONSTRAINT plykit_games_id_key UNIQUE (id);
ALTER TABLE ONLY public.plykit_games
    ADD CONSTRAINT plykit_games_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.plykit_moves
    ADD CONSTRAINT plykit_moves_pkey PRIMARY KEY (game, ply);
ALTER TABLE ONLY public.plykit_schema_history
    ADD CONSTRAINT plykit_schema_history_pk PRIMARY KEY (installed_rank);
CREATE INDEX plykit_schema_history_s_idx ON public.plykit_schema_history USING btree (success);
