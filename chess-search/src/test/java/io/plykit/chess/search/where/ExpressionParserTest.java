package io.plykit.chess.search.where;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.plykit.chess.search.Query;
import io.plykit.chess.search.filter.FilterException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpressionParserTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            ~P attacks q & e4 | d4             ; (((~P) attacks q) & e4) | d4
            K attacks q attackedby N           ; (K attacks q) attackedby N
            not ply-1 > -balance + 2 or wtm and check ; (not ((ply - 1) > ((-balance) + 2))) or (wtm and check)
            b4 | bb4 | b-c4 | bb-c4            ; (b4) | ([b]b4) | (b-c4) | ([b]b-c4)
            count(P)-count(p)==1               ; count(P) - count(p) = 1
            """)
    void operatorsBindInTheStatedOrder(String plain, String bracketed) {
        assertThat(ExpressionParser.parse(plain)).isEqualTo(ExpressionParser.parse(bracketed));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            ``                        ; 0 ; ends too soon
            count(P) >                ; 10 ; ends too soon
            count(P)                  ; 0 ; compare it
            wtm and P > 2             ; 8 ; count(...)
            wtm & check               ; 0 ; 'and', 'or' and 'not'
            Ke1 Ra1                   ; 4 ; operator
            (wtm                      ; 4 ; ')' is missing
            wtm)                      ; 3 ; closes nothing
            wtm and greek-gif         ; 8 ; 'greek-gift'
            Bxh7                      ; 0 ; played("Bxh7")
            played(Bxh7)              ; 7 ; quotes
            played("Lxh7")            ; 7 ; no move in SAN
            played("[h-a]4")          ; 7 ; ends before it begins
            Ph-a2                     ; 1 ; ends before it begins
            Pe9                       ; 0 ; no set of squares
            throughout(0, wtm)        ; 11 ; from 1 to 100,000
            within(1.5, wtm)          ; 7 ; number of positions
            1 < ply < 9               ; 8 ; operator
            """)
    void aFaultHasItsPlaceAndItsReason(String text, int offset, String reason) {
        assertThatThrownBy(() -> Query.all().with("where", text)).isInstanceOfSatisfying(FilterException.class, e -> {
            assertThat(e.offset()).hasValue(offset);
            assertThat(e.reason()).contains(reason);
            assertThat(e.getMessage()).endsWith("\n  " + text + "\n  " + " ".repeat(offset) + "^");
        });
    }

    @Test
    void lengthNestingAndWorkHaveLimits() {
        assertThatThrownBy(() -> ExpressionParser.parse("wtm or ".repeat(600) + "btm"))
                .hasMessageContaining("4,000");
        for (String opening : new String[] {"(", "not ", "~", "next("}) {
            assertThatThrownBy(() -> ExpressionParser.parse(opening.repeat(700) + "P"))
                    .hasMessageContaining("50 deep");
        }
        assertThatThrownBy(() -> ExpressionParser.parse("hedgehog or ".repeat(300) + "P"))
                .hasMessageContaining("1,000");
    }
}
