package io.plykit.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PositionTest {
    @ParameterizedTest
    @CsvSource({
        "4k3/8/8/8/8/8/8/R3K2R w KQ -, 0-0, O-O, e1g1",
        "4k3/8/8/8/8/8/8/R3K2R w KQ -, e1c1, O-O-O, e1c1",
        "4k3/8/8/8/8/8/8/R3K2R w KQ -, e1h1, O-O, e1g1",
        "4k3/8/8/8/8/8/8/1R3KR1 w GB -, O-O, O-O, f1g1",
        "8/2P5/8/8/8/8/k7/4K3 w - -, c8Q, c8=Q, c7c8q",
        "8/2P5/8/8/8/8/k7/4K3 w - -, c7c8r, c8=R, c7c8r",
        "4k3/8/8/3pP3/8/8/8/4K3 w - d6, ed6, exd6, e5d6",
        "4k3/8/8/8/8/8/8/1N2KN2 w - -, Nb1-d2, Nbd2, b1d2",
        "4k3/8/8/R7/8/8/8/R3K3 w - -, a1a3, R1a3, a1a3",
        "6k1/8/8/8/Q6Q/8/8/K6Q w - -, h4e4, Qh4e4, h4e4",
        "4k3/4r3/8/8/8/8/4N3/1N2K3 w - -, b1c3, Nc3, b1c3",
        "6k1/5ppp/8/8/8/8/8/R3K3 w - -, ♖a8!!, Ra8#, a1a8",
        "4k3/8/8/8/8/8/8/R3K3 b - -, Z0, --, 0000",
    })
    void movesAreReadAsPeopleWriteThemAndSpelledByTheStandard(String fen, String typed, String san, String uci) {
        Position position = Position.fromFen(fen);
        Move move = position.parseMove(typed);
        assertThat(position.san(move)).isEqualTo(san);
        assertThat(position.uci(move)).isEqualTo(uci);
    }

    @ParameterizedTest
    @CsvSource({
        "Nd2, AMBIGUOUS",
        "Nd4, ILLEGAL",
        "O-O, ILLEGAL",
        "c8, ILLEGAL",
        "c8=K, ILLEGAL",
        "Sd2, INVALID",
        "'', INVALID"
    })
    void invalidIllegalAndAmbiguousAreThreeErrors(String text, MoveException.Reason reason) {
        Position position = Position.fromFen("7k/2P5/8/8/8/8/8/1N2KN2 w - - 0 1");
        assertThatThrownBy(() -> position.parseMove(text))
                .isInstanceOfSatisfying(
                        MoveException.class, e -> assertThat(e.reason()).isEqualTo(reason));
    }

    @ParameterizedTest
    @CsvSource({
        "8/8/8/8/8/8/8/K7 w - -, one king",
        "k7/8/8/8/8/8/8/K7 w, four or six fields",
        "k7/8/8/8/8/8/K7 w - -, eight ranks",
        "k8/8/8/8/8/8/8/K7 w - -, rank 8",
        "k6P/8/8/8/8/8/8/K7 w - -, pawn",
        "k6R/8/8/8/8/8/8/K7 w - -, in check",
        "k7/8/8/8/8/8/8/K6X w - -, 'X'",
        "k7/8/8/8/8/8/8/K7 x - -, side to move",
        "k7/8/8/8/8/8/8/K7 w Z -, castling",
        "k7/8/8/8/8/8/8/K7 w - e4, en passant",
        "k7/8/8/8/8/8/8/K7 w - - -1 1, counter",
    })
    void aBadFenIsRefusedWithItsReason(String fen, String reason) {
        assertThatThrownBy(() -> Position.fromFen(fen)).hasMessageContaining(reason);
    }

    @ParameterizedTest
    @CsvSource({
        "4k3/8/8/8/8/8/8/4K2R w KQkq - 0 0, 4k3/8/8/8/8/8/8/4K2R w K - 0 1, false",
        "4k3/8/8/8/8/8/8/R5K1 w KQkq -, 4k3/8/8/8/8/8/8/R5K1 w - - 0 1, false",
        "r3k2r/8/8/8/4P3/8/8/R3K2R b HAha e3, r3k2r/8/8/8/4P3/8/8/R3K2R b KQkq - 0 1, false",
        "4k3/8/8/8/8/8/8/RR2K1R1 w GB -, 4k3/8/8/8/8/8/8/RR2K1R1 w KB - 0 1, true",
    })
    void rightsThatTheBoardDoesNotBearOutAreDropped(String given, String expected, boolean chess960) {
        assertThat(Position.fromFen(given).fen()).isEqualTo(expected);
        assertThat(Position.fromFen(given).isChess960()).isEqualTo(chess960);
    }

    @Test
    void chess960PositionsHaveTheirUsualNumbers() {
        assertThat(Position.chess960(0).fen()).startsWith("bbqnnrkr/");
        assertThat(Position.chess960(518).fen()).isEqualTo(Position.start().fen());
        assertThat(Position.chess960(959).fen()).startsWith("rkrnnqbb/");
        assertThat(IntStream.range(0, 960).mapToObj(Position::chess960).distinct())
                .hasSize(960);
    }

    @Test
    void inRandomPlayEveryNotationComesBackAndOnlyTheLegalMovesAreLegal() {
        var random = new Random(1);
        for (int game = 0; game < 40; game++) {
            Position position = game % 2 == 0 ? Position.start() : Position.chess960(random.nextInt(960));
            for (int ply = 0; ply < 200 && !position.legalMoves().isEmpty(); ply++) {
                List<Move> legal = position.legalMoves();
                assertThat(Position.fromFen(position.fen())).isEqualTo(position);
                Move move = legal.get(random.nextInt(legal.size()));
                assertThat(position.parseMove(position.san(move))).isEqualTo(move);
                assertThat(position.parseMove(position.uci(move))).isEqualTo(move);
                if (ply % 10 == 0) {
                    assertThat(acceptedMoves(position)).isEqualTo(new HashSet<>(legal));
                }
                position = position.play(move);
            }
        }
    }

    private static HashSet<Move> acceptedMoves(Position position) {
        var accepted = new HashSet<Move>();
        for (Square from : Square.values()) {
            for (Square to : Square.values()) {
                if (from != to) {
                    accepted.add(Move.of(from, to));
                    List.of(Role.KNIGHT, Role.BISHOP, Role.ROOK, Role.QUEEN)
                            .forEach(role -> accepted.add(Move.of(from, to, role)));
                }
            }
        }
        accepted.removeIf(move -> !position.isLegal(move));
        var canonical = new HashSet<Move>();
        accepted.forEach(move -> canonical.add(position.canonical(move)));
        return canonical;
    }
}
