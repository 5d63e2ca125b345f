package io.plykit.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameTest {
    private static Game play(Game start, String moves) {
        Game game = start;
        for (String move : moves.split(" ")) {
            game = game.play(move);
        }
        return game;
    }

    @ParameterizedTest
    @CsvSource({
        "6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80, Ra8, CHECKMATE",
        "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1, Qf7, STALEMATE",
        "7k/8/8/8/8/8/1r6/KN6 w - - 0 1, Kxb2, INSUFFICIENT_MATERIAL",
        "5b1k/8/8/8/8/8/1r6/K1B5 w - - 0 1, Kxb2, INSUFFICIENT_MATERIAL",
        "4b2k/8/8/8/8/8/1r6/K1B5 w - - 0 1, Kxb2, ",
        "7k/8/8/8/8/8/8/KR6 w - - 98 80, Rb2, ",
        "7k/8/8/8/8/8/8/KR6 w - - 99 80, Rb2, FIFTY_MOVES",
        "7k/8/8/8/8/8/8/KR6 w - - 149 80, Rb2, SEVENTY_FIVE_MOVES",
        "7k/8/8/8/8/8/8/KR6 w - - 0 1, Rb2 Kg8 Rb1 Kh8 Rb2 Kg8 Rb1 Kh8, THREEFOLD_REPETITION",
        "7k/8/8/8/8/8/8/R3K3 w Q - 0 1, Ra2 Kg8 Ra1 Kh8 Ra2 Kg8 Ra1 Kh8, ",
    })
    void eachRuleEndsTheGameWhereItShould(String fen, String moves, Ending ending) {
        assertThat(play(Game.from(Position.fromFen(fen)), moves).ending()).isEqualTo(Optional.ofNullable(ending));
    }

    @Test
    void playGoesOnPastADrawRule() {
        Game game = play(Game.start(), "Nf3 Nf6 Ng1 Ng8 ".repeat(4));
        assertThat(game.repetitions()).isEqualTo(5);
        assertThat(game.ending()).contains(Ending.FIVEFOLD_REPETITION);
        assertThat(game.play("e4").ending()).isEmpty();
    }

    @Test
    void anEarlierPlyHasItsOwnMovesAndClocksAndNoResult() {
        Game first = Game.start().play(Move.of(Square.E2, Square.E4), Duration.ofMillis(59_900));
        Game whole = first.play("c5").withResult(Result.DRAW);
        assertThat(whole.atPly(1)).isEqualTo(first);
        assertThat(whole.clocks()).containsExactly(Optional.of(Duration.ofMillis(59_900)), Optional.empty());
        assertThatThrownBy(() -> whole.atPly(3)).hasMessageContaining("has 2 plies");
    }

    @Test
    void theKingMovingTwoSquaresCastles() {
        Game game = Game.from(Position.fromFen("r3k2r/8/8/8/8/8/8/R3K2R w KQq - 0 1"));
        Move leap = Move.of(Square.E1, Square.G1);
        assertThat(game.position().san(leap) + " " + game.position().uci(leap)).isEqualTo("O-O e1g1");
        assertThat(game.play(leap)).isEqualTo(game.play("O-O"));
        assertThat(game.play(leap).play(Move.of(Square.E8, Square.C8)))
                .isEqualTo(game.play("O-O").play("O-O-O"));
        assertThat(game.play("Ra2").position().isLegal(Move.of(Square.E8, Square.G8)))
                .isFalse();
    }
}
