-- Every finished game of tic-tac-toe, X moving first: 255,168 rows from one query.
-- Nobody wins before the fifth move, so the order of the first five moves changes nothing that
-- follows. The query plays out one of their twelve orders, and its last step makes the others.

-- For Oracle 11g Release 2 and later. If the table is there already, SQL*Plus says so and goes on.
CREATE TABLE TICTACTOE (MOVES VARCHAR2(9) PRIMARY KEY, BOARD VARCHAR2(9), WINNER VARCHAR2(1));

INSERT INTO TICTACTOE
WITH
-- The nine cells, numbered row by row. A set of cells is the sum of their bits.
cells AS (
  SELECT 1 AS n, 1 AS cell_bit FROM dual UNION ALL
  SELECT 2,   2 FROM dual UNION ALL
  SELECT 3,   4 FROM dual UNION ALL
  SELECT 4,   8 FROM dual UNION ALL
  SELECT 5,  16 FROM dual UNION ALL
  SELECT 6,  32 FROM dual UNION ALL
  SELECT 7,  64 FROM dual UNION ALL
  SELECT 8, 128 FROM dual UNION ALL
  SELECT 9, 256 FROM dual
),
-- The eight sets of cells that win: three rows, three columns and two diagonals.
winning_lines AS (
  SELECT  1 +   2 +   4 AS line_bits FROM dual UNION ALL
  SELECT  8 +  16 +  32 FROM dual UNION ALL
  SELECT 64 + 128 + 256 FROM dual UNION ALL
  SELECT  1 +   8 +  64 FROM dual UNION ALL
  SELECT  2 +  16 + 128 FROM dual UNION ALL
  SELECT  4 +  32 + 256 FROM dual UNION ALL
  SELECT  1 +  16 + 256 FROM dual UNION ALL
  SELECT  4 +  16 +  64 FROM dual
),
-- 84 ways for X to take three cells, in rising order. Move k is the bit mk.
x_openings AS (
  SELECT a.cell_bit AS m1, b.cell_bit AS m3, c.cell_bit AS m5
  FROM cells a CROSS JOIN cells b CROSS JOIN cells c
  WHERE a.n < b.n AND b.n < c.n
),
-- 1,260 openings of five moves: O takes two of the other cells, also in rising order.
openings AS (
  SELECT m1, a.cell_bit AS m2, m3, b.cell_bit AS m4, m5
  FROM x_openings CROSS JOIN cells a CROSS JOIN cells b
  WHERE a.n < b.n AND BITAND(m1 + m3 + m5, a.cell_bit + b.cell_bit) = 0
),
-- 30,240 ways to fill the board, as if nobody stopped at a win. Move 9 takes the cell that is left.
fillings AS (
  SELECT m1, m2, m3, m4, m5, a.cell_bit AS m6, b.cell_bit AS m7, c.cell_bit AS m8,
         511 - m1 - m2 - m3 - m4 - m5 - a.cell_bit - b.cell_bit - c.cell_bit AS m9
  FROM openings CROSS JOIN cells a CROSS JOIN cells b CROSS JOIN cells c
  WHERE BITAND(m1 + m2 + m3 + m4 + m5, a.cell_bit) = 0
    AND BITAND(m1 + m2 + m3 + m4 + m5 + a.cell_bit, b.cell_bit) = 0
    AND BITAND(m1 + m2 + m3 + m4 + m5 + a.cell_bit + b.cell_bit, c.cell_bit) = 0
),
-- Each filling with the move that first completes a line, or 10 if none does. The join finds the
-- lines that one side fills: those of which X holds no cell, or every cell.
judged AS (
  SELECT m1, m2, m3, m4, m5, m6, m7, m8, m9,
         MIN(CASE
               WHEN BITAND(m1 + m3 + m5, line_bits) = line_bits THEN 5
               WHEN BITAND(m2 + m4 + m6, line_bits) = line_bits THEN 6
               WHEN BITAND(m1 + m3 + m5 + m7, line_bits) = line_bits THEN 7
               WHEN BITAND(m2 + m4 + m6 + m8, line_bits) = line_bits THEN 8
               WHEN BITAND(m1 + m3 + m5 + m7 + m9, line_bits) = line_bits THEN 9
               ELSE 10
             END) AS won_at
  FROM fillings
  LEFT JOIN winning_lines ON BITAND(m1 + m3 + m5 + m7 + m9, line_bits) IN (0, line_bits)
  GROUP BY m1, m2, m3, m4, m5, m6, m7, m8, m9
),
-- 21,264 games, each with a number. Fillings that differ only after the win are one game, so the one
-- whose needless moves rise stands for them all.
games AS (
  SELECT ROW_NUMBER() OVER (ORDER BY m1, m2, m3, m4, m5, m6, m7, m8) AS game,
         won_at, m1, m2, m3, m4, m5, m6, m7, m8
  FROM judged
  WHERE (won_at >= 6 OR m6 < m7) AND (won_at >= 7 OR m7 < m8) AND (won_at >= 8 OR m8 < m9)
),
-- Nine rows for each game: a cell, and the turn on which it is filled.
turns AS (
  SELECT game, won_at, n,
         CASE cell_bit WHEN m1 THEN 1 WHEN m2 THEN 2 WHEN m3 THEN 3 WHEN m4 THEN 4
                       WHEN m5 THEN 5 WHEN m6 THEN 6 WHEN m7 THEN 7 WHEN m8 THEN 8 ELSE 9 END AS turn
  FROM games CROSS JOIN cells
),
-- The same rows, with the letter that each gives to MOVES and the one that it gives to BOARD.
letters AS (
  SELECT game, won_at, n, turn,
         SUBSTR('123456789', n, 1) AS digit,
         CASE WHEN turn > won_at THEN '-' ELSE SUBSTR('XOXOXOXOX', turn, 1) END AS mark
  FROM turns
),
-- One row for each game again: its digits gathered by turn, and its marks gathered by cell.
spelled AS (
  SELECT SUBSTR(LISTAGG(digit, '') WITHIN GROUP (ORDER BY turn), 1, won_at) AS moves,
         LISTAGG(mark, '') WITHIN GROUP (ORDER BY n) AS board,
         SUBSTR('XOXOXOXOXD', won_at, 1) AS winner
  FROM letters
  GROUP BY game, won_at
),
-- The twelve orders of an opening: X shuffles turns 1, 3 and 5, and O may swap turns 2 and 4.
orders AS (
  SELECT a.n AS t1, b.n AS t2, c.n AS t3, 6 - b.n AS t4, 9 - a.n - c.n AS t5
  FROM cells a CROSS JOIN cells b CROSS JOIN cells c
  WHERE a.n IN (1, 3, 5) AND b.n IN (2, 4) AND c.n IN (1, 3, 5) AND c.n <> a.n
)
-- Every game in every order of its opening.
SELECT SUBSTR(s.moves, t1, 1) || SUBSTR(s.moves, t2, 1) || SUBSTR(s.moves, t3, 1) ||
       SUBSTR(s.moves, t4, 1) || SUBSTR(s.moves, t5, 1) || SUBSTR(s.moves, 6) AS moves,
       s.board,
       s.winner
FROM spelled s CROSS JOIN orders;

COMMIT;
