-- Who can force a win from a tic-tac-toe board, by minimax in one SELECT.
-- The board is nine cells, row by row: X or x, O or o or 0, and a hyphen, dot or underscore if empty.
--   Xn, On   that side can force a win with at most n more moves of its own, and not with fewer
--   X0, O0   that side already has a line
--   D        neither side can force a win
--   INVALID  and the reason, for a board that is malformed or cannot arise in play
-- The query fills the board in every possible way. Then it takes the moves back, one ply at a time,
-- and gives each position the best score that the side to move can choose.

-- For Oracle 10g and later.
var v_BOARD varchar2(9)
exec :v_BOARD := 'X-O------';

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
-- One row: the board in capitals, with one spelling for each mark.
typed AS (
  SELECT REPLACE(REPLACE(REPLACE(UPPER(:v_BOARD), '0', 'O'), '.', '-'), '_', '-') AS board
  FROM dual
),
-- One row: the cells of each side as a set, and how many cells hold each mark.
counted AS (
  SELECT MAX(LENGTH(board)) AS board_length,
         SUM(CASE SUBSTR(board, n, 1) WHEN 'X' THEN cell_bit ELSE 0 END) AS x,
         SUM(CASE SUBSTR(board, n, 1) WHEN 'O' THEN cell_bit ELSE 0 END) AS o,
         COUNT(CASE SUBSTR(board, n, 1) WHEN 'X' THEN 1 END) AS x_count,
         COUNT(CASE SUBSTR(board, n, 1) WHEN 'O' THEN 1 END) AS o_count,
         COUNT(CASE SUBSTR(board, n, 1) WHEN '-' THEN 1 END) AS empty_count
  FROM typed CROSS JOIN cells
),
-- The same row, with the number of lines that each side holds.
asked AS (
  SELECT board_length, x, o, x_count, o_count, empty_count,
         COUNT(CASE WHEN BITAND(x, line_bits) = line_bits THEN 1 END) AS x_lines,
         COUNT(CASE WHEN BITAND(o, line_bits) = line_bits THEN 1 END) AS o_lines
  FROM counted CROSS JOIN winning_lines
  GROUP BY board_length, x, o, x_count, o_count, empty_count
),
-- 126 full boards, each as the set of four cells that O holds. X holds the rest of 511.
full_boards AS (
  SELECT a.cell_bit + b.cell_bit + c.cell_bit + d.cell_bit AS o
  FROM cells a CROSS JOIN cells b CROSS JOIN cells c CROSS JOIN cells d
  WHERE a.n < b.n AND b.n < c.n AND c.n < d.n
),
-- The full boards that the asked board can grow into. Its own marks are the set named given.
endings AS (
  SELECT 511 - f.o AS x, f.o, a.x + a.o AS given
  FROM counted a CROSS JOIN full_boards f
  WHERE BITAND(f.o, a.x) = 0 AND BITAND(f.o, a.o) = a.o
),
-- Each step plyN holds the positions after N moves, with their scores. A draw scores 0. A win scores
-- 10 less the number of marks that the winner needs, negated for O, so a quicker win is a better one.
-- After nine moves X has won with five marks, or it is a draw. Earlier wins come in further down.
ply9 AS (
  SELECT DISTINCT p.x, p.o, p.given, CASE WHEN line_bits IS NULL THEN 0 ELSE 10 - 5 END AS score
  FROM endings p
  LEFT JOIN winning_lines ON BITAND(p.x, line_bits) = line_bits
),
-- Take back any X that was not given. The rows that fall on one position are the moves of X there,
-- and X picks the highest score. But if O has a line, the game ended here: O won with four marks.
-- Once only given marks are left, the join finds no cell, and the asked board passes through.
ply8 AS (
  SELECT p.x - COALESCE(cell_bit, 0) AS x, p.o, p.given,
         MAX(CASE WHEN line_bits IS NULL THEN p.score ELSE 4 - 10 END) AS score
  FROM ply9 p
  LEFT JOIN winning_lines ON BITAND(p.o, line_bits) = line_bits
  LEFT JOIN cells ON BITAND(p.x, cell_bit) > BITAND(p.given, cell_bit)
  GROUP BY p.x - COALESCE(cell_bit, 0), p.o, p.given
),
-- Take back an O, and O picks the lowest score, unless X has won with four marks.
ply7 AS (
  SELECT p.x, p.o - COALESCE(cell_bit, 0) AS o, p.given,
         MIN(CASE WHEN line_bits IS NULL THEN p.score ELSE 10 - 4 END) AS score
  FROM ply8 p
  LEFT JOIN winning_lines ON BITAND(p.x, line_bits) = line_bits
  LEFT JOIN cells ON BITAND(p.o, cell_bit) > BITAND(p.given, cell_bit)
  GROUP BY p.x, p.o - COALESCE(cell_bit, 0), p.given
),
-- X picks, unless O has won with three marks.
ply6 AS (
  SELECT p.x - COALESCE(cell_bit, 0) AS x, p.o, p.given,
         MAX(CASE WHEN line_bits IS NULL THEN p.score ELSE 3 - 10 END) AS score
  FROM ply7 p
  LEFT JOIN winning_lines ON BITAND(p.o, line_bits) = line_bits
  LEFT JOIN cells ON BITAND(p.x, cell_bit) > BITAND(p.given, cell_bit)
  GROUP BY p.x - COALESCE(cell_bit, 0), p.o, p.given
),
-- O picks, unless X has won with three marks.
ply5 AS (
  SELECT p.x, p.o - COALESCE(cell_bit, 0) AS o, p.given,
         MIN(CASE WHEN line_bits IS NULL THEN p.score ELSE 10 - 3 END) AS score
  FROM ply6 p
  LEFT JOIN winning_lines ON BITAND(p.x, line_bits) = line_bits
  LEFT JOIN cells ON BITAND(p.o, cell_bit) > BITAND(p.given, cell_bit)
  GROUP BY p.x, p.o - COALESCE(cell_bit, 0), p.given
),
-- X picks. Four moves or fewer cannot have made a line.
ply4 AS (
  SELECT p.x - COALESCE(cell_bit, 0) AS x, p.o, p.given, MAX(p.score) AS score
  FROM ply5 p
  LEFT JOIN cells ON BITAND(p.x, cell_bit) > BITAND(p.given, cell_bit)
  GROUP BY p.x - COALESCE(cell_bit, 0), p.o, p.given
),
-- O picks a second move.
ply3 AS (
  SELECT p.x, p.o - COALESCE(cell_bit, 0) AS o, p.given, MIN(p.score) AS score
  FROM ply4 p
  LEFT JOIN cells ON BITAND(p.o, cell_bit) > BITAND(p.given, cell_bit)
  GROUP BY p.x, p.o - COALESCE(cell_bit, 0), p.given
),
-- X picks a second move.
ply2 AS (
  SELECT p.x - COALESCE(cell_bit, 0) AS x, p.o, p.given, MAX(p.score) AS score
  FROM ply3 p
  LEFT JOIN cells ON BITAND(p.x, cell_bit) > BITAND(p.given, cell_bit)
  GROUP BY p.x - COALESCE(cell_bit, 0), p.o, p.given
),
-- O picks a first move.
ply1 AS (
  SELECT p.x, p.o - COALESCE(cell_bit, 0) AS o, p.given, MIN(p.score) AS score
  FROM ply2 p
  LEFT JOIN cells ON BITAND(p.o, cell_bit) > BITAND(p.given, cell_bit)
  GROUP BY p.x, p.o - COALESCE(cell_bit, 0), p.given
),
-- X picks a first move. One row is left: the score of the asked board.
ply0 AS (
  SELECT p.x - COALESCE(cell_bit, 0) AS x, p.o, p.given, MAX(p.score) AS score
  FROM ply1 p
  LEFT JOIN cells ON BITAND(p.x, cell_bit) > BITAND(p.given, cell_bit)
  GROUP BY p.x - COALESCE(cell_bit, 0), p.o, p.given
)
-- The verdict. The marks that the winner needs, less those on the board, are the moves still to make.
SELECT CASE
         WHEN COALESCE(board_length, 0) <> 9 THEN 'INVALID: a board has nine cells, in rows of three'
         WHEN x_count + o_count + empty_count <> 9 THEN 'INVALID: a cell must be one of XxOo0-._'
         WHEN x_count - o_count NOT IN (0, 1) THEN 'INVALID: X must have as many marks as O, or one more'
         WHEN x_lines > 0 AND o_lines > 0 THEN 'INVALID: both sides have a line'
         WHEN x_lines > 0 AND x_count = o_count THEN 'INVALID: O moved after X had won'
         WHEN o_lines > 0 AND x_count > o_count THEN 'INVALID: X moved after O had won'
         WHEN x_lines > 0 THEN 'X0'
         WHEN o_lines > 0 THEN 'O0'
         WHEN score > 0 THEN 'X' || (10 - score - x_count)
         WHEN score < 0 THEN 'O' || (10 + score - o_count)
         ELSE 'D'
       END AS verdict
FROM asked CROSS JOIN (SELECT MAX(score) AS score FROM ply0) best;
