package io.plykit.chess.search.tags;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayerNameTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Magnus Carlsen      | Carlsen,M               | true
            Magnus Carlsen      | Carlsen, Magnus         | true
            Carlsen,M           | Magnus Carlsen          | true
            carlsen             | CARLSEN, Magnus         | true
            Magnus Carlsen      | Carlsen                 | false
            Magnus Carlsen      | Carlsen,H               | false
            Li                  | Oliver                  | false
            Li                  | Lim, Zhuo               | false
            Li                  | Smith,Li                | true
            Li Chao             | Chao,L                  | true
            Lim                 | Smith,Li                | false
            Magnus Carlsen      | C,M                     | false
            Mag Carlsen         | Carlsen, Magnus         | false
            Carlsen, Mag        | Carlsen, Magnus         | false
            Carlsen,Mag         | Carlsen, Magnus         | true
            Mag. Carlsen        | Carlsen, Magnus         | true
            Rauf Mamedov        | Mamedov,Rau             | true
            Lan, Yi             | Lan, Yiming             | false
            Lan, Yiming         | Lan, Yi                 | false
            Lan, Yi             | Lan Yi                  | true
            Shulman, Yuri       | Balashov, Yuri S        | false
            Shulman, Yuri       | Yuri S Balashov         | false
            Yuri Shulman        | Balashov, Yuri S        | false
            Yuri S              | Shulman, Yuri           | false
            Yuri                | Balashov, Yuri S        | true
            Olga Kelly          | O'Kelly, Alberic        | false
            Alder, Ann Marie    | Alder, Ann              | true
            Alder, Ann Marie    | Alder,A                 | true
            Alder, Ann Marie    | Ann Alder               | true
            Alder, Ann Marie    | Alder, Ann M.           | true
            Alder, Ann Marie    | Alder, Ann Beth         | false
            Alder, Ann Marie    | Alder, Marie            | false
            Alder, Ann Marie    | Alder,M                 | false
            Ann Marie Alder     | Alder,A                 | true
            Ann Marie Alder     | Ann Alder               | true
            Ann Marie Alder     | Marie, Ann              | false
            John J Carleton     | John,Joshua             | false
            Alder Ann Marie     | Alder, Marie            | false
            Jan-Krzysztof Duda  | Duda,J                  | true
            Garcia Lopez, Ana   | Garcia, Ana             | false
            Müller              | Mueller,K               | true
            Mueller, Juergen    | Müller, Jürgen          | true
            Muller              | Mueller,K               | false
            river               | red-river               | false
            Red-River           | red–river               | true
            river stone         | river-stone             | false
            =Carlsen,M          | Carlsen,M               | true
            =Carlsen,M          | Carlsen, M              | false
            =x                  | x                       | true
            Carlsen, Magn       | Carlsen, Magnus         | false
            Vladimir Fedoseev   | Fedoseev,Vl3            | true
            Fedoseev,Vl1        | Fedoseev,Vl3            | false
            Fedoseev,Vl3        | Fedoseev,Vl31           | false
            Fedoseev,Vl         | Fedoseev,Vl3            | true
            Wang Wang           | Wang,H                  | false
            Wang Wang           | Wang,W                  | true
            J Jorden Foreest    | Foreest, Jorden Jan     | true
            Lee, L              | L Lee                   | true
            muller              | Müller, Karsten         | true
            Müller              | Muller,K                | true
            Wojtaszek Radoslaw  | Wojtaszek, Radosław     | true
            Bjorn               | Bjørn                   | true
            vachier lagrave     | Vachier-Lagrave,M       | true
            dr                  | dr_nykterstein          | false
            DrNykterstein       | drnykterstein           | true
            user1               | user12                  | false
            """)
    void comparesWholeWordsAndAbbreviations(String typed, String tag, boolean matches) {
        var name = new PlayerName(typed);
        assertThat(name.matches(tag)).isEqualTo(matches);
        byte[] bytes = tag.getBytes(UTF_8);
        if (matches) {
            assertThat(name.mayMatch(bytes, 0, bytes.length)).isTrue();
            assertThat(name.mayResemble(bytes, 0, bytes.length)).isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Carlson         | Carlsen,M         | Carlsson,P
            Karlsen         | Carlsen,M         | Caruana,F
            Nepomniachi     | Nepomniachtchi,I  | Nepal,R
            Nepo            | Nepomniachtchi,I  | Nakamura,Hi
            Magnus Carlsson | Carlsen, Magnus   | Magnusson,T
            """)
    void aMistypedNameIsNearestToTheOneMeant(String typed, String meant, String other) {
        var name = new PlayerName(typed);
        assertThat(name.distance(meant))
                .isLessThanOrEqualTo(name.distance(other))
                .isNotEqualTo(PlayerName.FAR);
        assertThat(name.mayResemble(meant.getBytes(UTF_8), 0, meant.length())).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Carlsen,M           | Carlsen, Magnus     | true
            Carlsen,M           | Magnus Carlsen      | true
            Carlsen M.          | CARLSEN             | true
            Van Foreest,J       | Jorden van Foreest  | true
            Müller,K            | Muller, Karsten     | true
            Garcia Lopez,A      | Perez Lopez,A       | false
            Stockfish 15        | Komodo 15           | false
            Player A            | Player B            | false
            red-king            | blue-king           | false
            """)
    void findsTheFamilyName(String one, String other, boolean same) {
        assertThat(PlayerName.family(one).equals(PlayerName.family(other))).isEqualTo(same);
    }
}
