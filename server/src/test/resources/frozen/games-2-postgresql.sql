-- pg_dump --inserts --no-owner of a database that c574373 wrote. It never changes.
CREATE TABLE public.plykit_clock (
    id integer NOT NULL,
    millis bigint NOT NULL,
    noted_at bigint NOT NULL
);
CREATE TABLE public.plykit_games (
    number bigint NOT NULL,
    id text NOT NULL,
    game text NOT NULL,
    board_rows integer NOT NULL,
    board_cols integer NOT NULL,
    board_k integer NOT NULL,
    created bigint NOT NULL,
    invite bytea NOT NULL,
    host_token bytea NOT NULL,
    guest_token bytea,
    ply integer DEFAULT 0 NOT NULL,
    winner_seat integer DEFAULT 0 NOT NULL,
    reason text,
    code bytea,
    host_seat integer DEFAULT 1 NOT NULL,
    host_name text,
    start_fen text,
    chess960 boolean DEFAULT false NOT NULL,
    clock_limit integer DEFAULT 0 NOT NULL,
    clock_increment integer DEFAULT 0 NOT NULL,
    stamp bigint DEFAULT 0 NOT NULL,
    moves_hash bigint DEFAULT 0 NOT NULL,
    guest_name text,
    draw_offer integer DEFAULT 0 NOT NULL,
    rematch_offer integer DEFAULT 0 NOT NULL,
    deadline bigint,
    final_clock bigint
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
    move text NOT NULL,
    clock bigint DEFAULT 0 NOT NULL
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
INSERT INTO public.plykit_clock VALUES (1, 8102, 1798882214021);
INSERT INTO public.plykit_games OVERRIDING SYSTEM VALUE VALUES (4, 'wlVf-yE69FQNmg9lgbvqikh5', 'tictactoe', 15, 15, 5, 1798882209, '\x64fbbb21e9f66ec2c62fd7101a05b6be55ecbb950e56f300cfddc29c07a6b37f', '\x16c7e139bfc9822b8b8c2f66e77add43cca71a8a468c346af13c1bffe8389dfd', '\xfa494b51efc17fcec32e55575e0968bd373d7e0edfcef0bcb9e761997a01b95a', 3, 0, 'agreement', NULL, 1, NULL, NULL, false, 60, 0, -2143030904470171533, -1792484114291228256, 'Bo', 0, 1, NULL, 59972);
INSERT INTO public.plykit_games OVERRIDING SYSTEM VALUE VALUES (1, 'DM7cbUQTj_NE0_fQJ1wmHwLe', 'chess', 0, 0, 0, 1798882202, '\xc4c6a295a682c70ff745bf4b3bfb8b3e17f738db396a53f84050010f92ddfe70', '\x8be1a4be1e46704d905e4423a687de4a989553a861d0ad71f620dba26fb369da', '\x6b69ed9a16dab4cfb74d7251daa1e5ff469b1acef32e8e0fc8981105e86d457d', 4, 2, 'checkmate', '\xc64bec70296fa1ae40c4', 1, 'Zoë', NULL, false, 180, 2, -1960889593068893195, -7055193856261476168, 'Bo', 0, 0, NULL, NULL);
INSERT INTO public.plykit_games OVERRIDING SYSTEM VALUE VALUES (5, 'I7-m4gR7AUnpu3lvGIHzqIDT', 'tictactoe', 15, 15, 5, 1798882210, '\x74ee5efdeddbdb56f3773e6b99b1b6110d09d3ea4a320296bced86d0166e9730', '\xa86351e2a5daf6516a451ade65b664251261c1d8237ca7c771ceb5d93f9e85ca', NULL, 0, 0, NULL, NULL, 2, NULL, NULL, false, 60, 0, 0, 0, NULL, 0, 0, NULL, NULL);
INSERT INTO public.plykit_games OVERRIDING SYSTEM VALUE VALUES (2, 'RFUQ45j8aVzpLyg1SuV0Ouav', 'chess', 0, 0, 0, 1798882203, '\x471ee63cccc167e9175bf07dcdb5adde59672a921ce517b5ae14d301e5ffaaf6', '\xa00c08db14ae34fe77496e15d647d1bd792a6b04d178faffda8a6964fa3cdd23', '\x93d95b32501d63b2a081524c516c0a75791f8bcf841eea5506f882b6b0f2d5c9', 3, 1, 'timeout', '\xc7014938718cd273b42f', 1, NULL, NULL, false, 2, 0, -133491062704528612, -1842997172577553357, 'Bo', 0, 0, NULL, 0);
INSERT INTO public.plykit_games OVERRIDING SYSTEM VALUE VALUES (3, 'bpTvdzXs-vImO3OSrS3B1JVG', 'chess', 0, 0, 0, 1798882207, '\xef83770aff49b00ec258bda114ff209f9370d04dc9167bf7bc3f75d592efb8db', '\x96afdad7b2b8e8771b701f4046d9afb01feb3e919e272a5472b1c18905378ed2', '\x8ecee3f783f0932f4d123307d7b0e5e93aaaf8ef08eb156f8e36857665b7205e', 3, 2, 'resignation', '\xcfd807148e1294a5294a000000007bdef7bdef9a89325f630dae233a8053761f27', 1, NULL, 'rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R b KQkq - 0 12', true, 300, 3, -5829481299976568897, -2091447889107489389, 'Bo', 0, 0, NULL, 299583);
INSERT INTO public.plykit_games OVERRIDING SYSTEM VALUE VALUES (6, 'PoaUj8Cpwkar7toYix3lHsiV', 'tictactoe', 3, 3, 3, 1798882210, '\x678d6e011d10706a9822c73d0a34889bd1080654c31c24536663e3d3256c7e1a', '\x39939de7bc37a5a6313665d02d72148d8686f8b9015d339d91a98463d1a78141', '\x880c1b099717bca2ae239c8f19d54a3c441c0992172a413e2beeb3f30fe0f7f5', 5, 1, 'line', NULL, 1, NULL, NULL, false, 0, 0, -1124247982659146196, 3414372903689599938, 'Bo', 0, 2, NULL, NULL);
INSERT INTO public.plykit_games OVERRIDING SYSTEM VALUE VALUES (7, 'of5xe28XMhJu-zFSnMPeddW4', 'tictactoe', 3, 3, 3, 1798882212, '\xa198789bb9445b590ef4b11c23bbc073cbe8cfcc5a29e18e643279522de39a99', '\x7d24508ef2fb7574e725d923bd9eacc9746fd4a76a7496b2b5153c075d373bbb', NULL, 0, 0, 'cancelled', NULL, 1, 'Bo', NULL, false, 0, 0, 6980046384562475334, 0, NULL, 0, 0, NULL, NULL);
INSERT INTO public.plykit_games OVERRIDING SYSTEM VALUE VALUES (8, 'DiTP4S00SvTawp4szN3vG8Jg', 'chess', 0, 0, 0, 1798882212, '\xf6589c1304347d58288e6c88439b16a7a23f79699aea63059bbab2e90429f698', '\x22c4804636bdcc07099f19e24bf9c685aafdfe1259ea11a12b57bcc50e467f66', '\xd2602acdf3f362a05e82b04443a980e301a3aeb4a3c4e30894e65a7f5e1ce752', 3, 0, NULL, NULL, 2, 'Ann', NULL, false, 600, 5, 2552293303198947482, -1642896339615370428, 'Bo', 1, 0, 607104, NULL);
INSERT INTO public.plykit_moves VALUES (4, 0, '7,7', 60000);
INSERT INTO public.plykit_moves VALUES (4, 1, '7,8', 60000);
INSERT INTO public.plykit_moves VALUES (4, 2, '8,8', 59579);
INSERT INTO public.plykit_moves VALUES (6, 0, '0,0', 0);
INSERT INTO public.plykit_moves VALUES (6, 1, '1,0', 0);
INSERT INTO public.plykit_moves VALUES (6, 2, '0,1', 0);
INSERT INTO public.plykit_moves VALUES (6, 3, '1,1', 0);
INSERT INTO public.plykit_moves VALUES (6, 4, '0,2', 0);
INSERT INTO public.plykit_moves VALUES (8, 0, 'e2e4', 600000);
INSERT INTO public.plykit_moves VALUES (8, 1, 'c7c5', 600000);
INSERT INTO public.plykit_moves VALUES (8, 2, 'g1f3', 604599);
INSERT INTO public.plykit_schema_history VALUES (1, '1', 'games', 'SQL', 'V1__games.sql', 216372017, 'plykit', '2027-01-02 09:30:00.863082', 41, true);
INSERT INTO public.plykit_schema_history VALUES (2, '2', 'clocks', 'SQL', 'V2__clocks.sql', 662077993, 'plykit', '2027-01-02 09:30:00.994566', 18, true);
SELECT pg_catalog.setval('public.plykit_games_number_seq', 8, true);
ALTER TABLE ONLY public.plykit_clock
    ADD CONSTRAINT plykit_clock_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.plykit_games
    ADD CONSTRAINT plykit_games_id_key UNIQUE (id);
ALTER TABLE ONLY public.plykit_games
    ADD CONSTRAINT plykit_games_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.plykit_moves
    ADD CONSTRAINT plykit_moves_pkey PRIMARY KEY (game, ply);
ALTER TABLE ONLY public.plykit_schema_history
    ADD CONSTRAINT plykit_schema_history_pk PRIMARY KEY (installed_rank);
CREATE INDEX plykit_games_deadline ON public.plykit_games USING btree (deadline) WHERE (deadline IS NOT NULL);
CREATE INDEX plykit_schema_history_s_idx ON public.plykit_schema_history USING btree (success);
