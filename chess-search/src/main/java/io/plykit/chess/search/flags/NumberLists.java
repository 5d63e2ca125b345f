package io.plykit.chess.search.flags;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import io.plykit.chess.search.condition.GameNumbers;
import io.plykit.chess.search.condition.Ranges;
import io.plykit.chess.search.condition.Ranges.Span;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads games' numbers: as they are typed, from a file of bare numbers, or from a table with the column {@code game}.
 * A fault is an {@link IllegalArgumentException} that gives the reason.
 */
final class NumberLists {
    private static final Pattern SPACED_RANGE_SIGN = Pattern.compile(" ?(-|\\.\\.) ?");
    private static final Pattern THOUSANDS = Pattern.compile("\\d{1,3}([,.' \u00A0\u202F]\\d{3})+");
    private static final Pattern QUOTED_THOUSANDS = Pattern.compile("\"" + THOUSANDS + "\"");

    /** The line that has {@code game} as a cell of its own. A spreadsheet may have a title above it. */
    private static final Pattern HEADING = Pattern.compile("(?i)(?:^|([\t,;]))[ \"]*game[ \"]*(?:([\t,;])|$)");

    private static final int MOST_TITLE_LINES = 10;

    /** By the files' names as the table has them. */
    private final Map<String, List<Span>> spans = new LinkedHashMap<>();

    private long line;

    private NumberLists() {}

    static GameNumbers typed(String list) {
        List<Span> spans = spansIn(list);
        if (spans.isEmpty()) {
            throw new IllegalArgumentException("it needs a number");
        }
        return new GameNumbers(new Ranges(spans));
    }

    static GameNumbers read(String name, BufferedReader text) throws IOException {
        var lists = new NumberLists();
        try {
            lists.readAll(text);
        } catch (IllegalArgumentException | CsvParseException e) {
            throw new IllegalArgumentException("line " + lists.line + ": " + e.getMessage(), e);
        }
        var joined = new HashMap<String, List<Span>>();
        lists.spans.forEach((file, spans) -> joined.computeIfAbsent(
                        file.isEmpty() ? GameNumbers.ANY_FILE : GameNumbers.identity(file), key -> new ArrayList<>())
                .addAll(spans));
        var byFile = new HashMap<String, Ranges>();
        joined.forEach((file, spans) -> byFile.put(file, new Ranges(spans)));
        return new GameNumbers(byFile, name);
    }

    private void readAll(BufferedReader text) throws IOException {
        var first = new ArrayList<String>();
        for (String next; first.size() < MOST_TITLE_LINES && (next = text.readLine()) != null; ) {
            String plain = next.replace("\uFEFF", "");
            line++;
            if (plain.indexOf('\0') >= 0) {
                throw new IllegalArgumentException("it is not plain text; save it as CSV in UTF-8, not UTF-16");
            }
            var heading = HEADING.matcher(plain);
            if (heading.find()) {
                readTable(plain, heading.group(2) == null ? heading.group(1) : heading.group(2), text);
                return;
            }
            first.add(plain);
        }
        line = 0;
        first.forEach(this::addBare);
        text.lines().forEach(this::addBare);
    }

    private void addBare(String numbers) {
        line++;
        var thousands = QUOTED_THOUSANDS.matcher(numbers);
        if (thousands.find()) {
            throw ambiguous(thousands.group());
        }
        add(GameNumbers.ANY_FILE, spansIn(numbers.replace('"', ' ')));
    }

    private void readTable(String heading, @Nullable String delimiter, BufferedReader text) {
        char separator = delimiter == null ? '\t' : delimiter.charAt(0);
        // The lists of find quote nothing, so between tabs a name may begin with a quote that is never closed.
        CsvReader.CsvReaderBuilder csv = CsvReader.builder()
                .fieldSeparator(separator)
                .quoteCharacter(separator == '\t' ? '\0' : '"')
                .allowExtraFields(true)
                .allowMissingFields(true);
        List<String> columns = csv.ofCsvRecord(heading).iterator().next().getFields().stream()
                .map(name -> unquoted(name).toLowerCase(Locale.ROOT))
                .toList();
        long headingLine = line;
        for (CsvRecord row : csv.ofCsvRecord(text)) {
            line = headingLine + row.getStartingLineNumber();
            String game = cell(row, columns.indexOf("game"));
            String file = cell(row, columns.indexOf("file"));
            if (THOUSANDS.matcher(game).matches()) {
                throw ambiguous(game);
            } else if (row.getFieldCount() > columns.size()
                    && !cell(row, row.getFieldCount() - 1).isEmpty()) {
                throw new IllegalArgumentException("it has more cells than the heading");
            } else if (columns.contains("file") && file.isEmpty() && !game.isEmpty()) {
                throw new IllegalArgumentException("game " + game + " has no file");
            } else if (!game.equalsIgnoreCase("game")) {
                // A data frame writes 12.0, and an export guards a name such as -a.pgn from spreadsheets by a quote.
                add(file.replaceFirst("^'(?=[-=+@])", ""), spansIn(game.replaceFirst("^(\\d+)\\.0$", "$1")));
            }
        }
    }

    private static String cell(CsvRecord row, int column) {
        return column < 0 || column >= row.getFieldCount() ? "" : unquoted(row.getField(column));
    }

    private static String unquoted(String cell) {
        return cell.strip().replaceFirst("^\"(.*)\"$", "$1").strip();
    }

    private void add(String file, List<Span> more) {
        if (!more.isEmpty()) {
            spans.computeIfAbsent(file, key -> new ArrayList<>()).addAll(more);
        }
    }

    private static IllegalArgumentException ambiguous(String number) {
        return new IllegalArgumentException(
                number + " may be one number or several; write it without a separator of thousands");
    }

    private static List<Span> spansIn(String list) {
        var spans = new ArrayList<Span>();
        var items = new StringTokenizer(SPACED_RANGE_SIGN.matcher(list).replaceAll("$1"), ",; \t\r\n\u00A0");
        for (String before = ""; items.hasMoreTokens(); ) {
            String item = items.nextToken();
            if (item.matches("0\\d\\d") && before.matches("[1-9]\\d{0,2}")) {
                throw ambiguous(before + "," + item);
            }
            spans.add(Ranges.span(item, true, NumberLists::number));
            before = item;
        }
        return spans;
    }

    private static Span number(String text) {
        Span number = Ranges.number(text);
        if (number.first() == 0) {
            throw new IllegalArgumentException("games count from 1");
        }
        return number;
    }
}
