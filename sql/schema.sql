-- The table of finished tic-tac-toe games. The script that inserts the endgames creates it too.

CREATE TABLE TICTACTOE (MOVES VARCHAR2(9) PRIMARY KEY, BOARD VARCHAR2(9), WINNER VARCHAR2(1));
