package dev.doorbuster.shop.productimport;

import static java.util.Objects.requireNonNull;

import dev.doorbuster.common.json.ImageUrl;
import dev.doorbuster.shop.product.Sku;
import dev.doorbuster.shop.productimport.ImportFlaw.BadCell;
import dev.doorbuster.shop.productimport.ImportFlaw.Cause;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.springframework.util.StringUtils;

/** Reads a cell as text, a code or a number. What could mean two things is refused. */
final class Values {
    private static final long MAX_YUAN = 1_000_000;
    private static final int MAX_ATTRIBUTES = 5;
    private static final int MAX_ATTRIBUTE_LENGTH = 30;
    private static final int MAX_NUMBER_LENGTH = 40;
    private static final MathContext KEPT_DIGITS = new MathContext(15);

    private static final Pattern FAILED_FORMULA =
            Pattern.compile("#(?:N/A|NAME\\?|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC)!|#{2,})");

    /** The ways in which exports keep a spreadsheet from dropping zeros. */
    private static final Pattern KEPT_AS_TEXT = Pattern.compile("=\"(.*)\"|['`](\\d.*)");

    private static final Pattern ALTERED_CODE =
            Pattern.compile("(?i)\\d(?:[.,]\\d+)?E\\+\\d+|\\d\\.\\d+E\\d+|\\d+月\\d+日"
                    + "|\\d\\d?-(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)");

    private static final Pattern FORMAT_PADDING = Pattern.compile(";.*|\\[[^]]*]|[_*].|\\\\? ");
    private static final Pattern FORMAT_WORDS = Pattern.compile("\"[^\"]*\"|\\\\.|(?i:General)");
    private static final Pattern DATE_OR_PERCENT = Pattern.compile("(?i)[ymdhs%]");
    private static final Pattern BARE_FORMAT = Pattern.compile("(?i)General|@|#*0*");
    private static final Pattern KEPT_WHOLE_NUMBER = Pattern.compile("\\d{1,15}");

    private static final Pattern YUAN = Pattern.compile("(?i)^(?:CN¥|¥|RMB|CNY) ?| ?(?:元|¥|RMB|CNY|yuan)$");

    /** In a format, "[$" opens a currency or a locale, and "_" makes a blank as wide as the sign after it. */
    private static final Pattern OTHER_CURRENCY =
            Pattern.compile("(?<![\\[_])[\\p{Sc}&&[^¥￥]]|\\[\\$(?!CNY|RMB)[A-Z]{3}");

    private static final Pattern PIECES = Pattern.compile("(?i) ?(?:件|个|份|pcs)$");
    private static final Pattern SPACED_THOUSANDS = Pattern.compile("(?<=\\d)[ '’](?=\\d{3}(?!\\d))");
    private static final Pattern ONE_MARK_THEN_THREE = Pattern.compile("[1-9]\\d{0,2}[.,]\\d{3}");
    private static final Pattern DECIMAL_POINT =
            Pattern.compile("(?:\\d+|[1-9]\\d{0,2}(?:,\\d{3})+)(?:\\.\\d*)?|\\.\\d+");
    private static final Pattern DECIMAL_COMMA = Pattern.compile("(?:\\d+|[1-9]\\d{0,2}(?:\\.\\d{3})+)(?:,\\d+)?");

    private static final Pattern BETWEEN_PAIRS = Pattern.compile("[;；\\n]|[,，](?=[^,，;；:：=]{1,40}[:：=])");
    private static final Pattern WITHIN_PAIR = Pattern.compile("[:：=]");

    private static final Pattern IMAGE_URL =
            Pattern.compile(requireNonNull(ImageUrl.class.getAnnotation(jakarta.validation.constraints.Pattern.class))
                    .regexp());

    /** Spreadsheets write semicolons where the comma is the decimal mark. */
    private final boolean semicolons;

    Values(boolean semicolons) {
        this.semicolons = semicolons;
    }

    String text(Cell cell, int maxLength) {
        var text = readable(cell);
        if (isDateOrPercent(cell)) {
            throw new BadCell(Cause.ALTERED);
        }
        return within(text, maxLength);
    }

    String code(Cell cell) {
        var code = Spelling.plain(within(readable(cell), 200));
        if (cell.format() != null) {
            var format = FORMAT_PADDING.matcher(cell.format()).replaceAll("");
            if (!BARE_FORMAT.matcher(format).matches()
                    || !KEPT_WHOLE_NUMBER.matcher(code).matches()) {
                throw new BadCell(Cause.ALTERED);
            }
            int width = StringUtils.countOccurrencesOf(format, "0");
            return within("0".repeat(Math.max(0, width - code.length())) + code, 64);
        }
        code = KEPT_AS_TEXT.matcher(code).matches() ? KEPT_AS_TEXT.matcher(code).replaceFirst("$1$2") : code;
        if (code.isBlank() || code.startsWith("=")) {
            throw new BadCell(code.isBlank() ? Cause.REQUIRED : Cause.FORMULA);
        }
        if (ALTERED_CODE.matcher(code).matches()) {
            throw new BadCell(Cause.ALTERED);
        }
        return within(code.strip(), 64);
    }

    long cents(Cell cell) {
        if (cell.format() != null && OTHER_CURRENCY.matcher(cell.format()).find()) {
            throw new BadCell(Cause.NOT_A_NUMBER);
        }
        return whole(number(cell, YUAN, MAX_YUAN).movePointRight(2), Cause.FRACTION_OF_A_CENT);
    }

    long units(Cell cell) {
        return whole(number(cell, PIECES, Sku.MAX_UNITS), Cause.NOT_A_WHOLE_NUMBER);
    }

    String image(Cell cell) {
        var url = text(cell, 500);
        if (!IMAGE_URL.matcher(url).matches()) {
            throw new BadCell(Cause.NOT_AN_IMAGE_URL);
        }
        return url;
    }

    /** A value without a name is named by the column's heading. */
    Map<String, String> attributes(Cell cell, String heading) {
        var attributes = new LinkedHashMap<String, String>();
        for (var pair : BETWEEN_PAIRS.split(text(cell, 400), -1)) {
            if (pair.isBlank()) {
                continue;
            }
            var words = WITHIN_PAIR.split(pair, 2);
            var name = attributeWord(words.length == 1 ? heading : words[0]);
            if (attributes.put(name, attributeWord(words[words.length - 1])) != null
                    || attributes.size() > MAX_ATTRIBUTES) {
                throw new BadCell(Cause.BAD_ATTRIBUTES);
            }
        }
        if (attributes.isEmpty()) {
            throw new BadCell(Cause.BAD_ATTRIBUTES);
        }
        return attributes;
    }

    private static String attributeWord(String typed) {
        var word = typed.strip();
        if (word.isEmpty() || word.length() > MAX_ATTRIBUTE_LENGTH) {
            throw new BadCell(Cause.BAD_ATTRIBUTES);
        }
        return word;
    }

    private BigDecimal number(Cell cell, Pattern unit, long max) {
        var text = readable(cell);
        if (text.startsWith("=")) {
            throw new BadCell(Cause.FORMULA);
        }
        if (text.length() > MAX_NUMBER_LENGTH || isDateOrPercent(cell)) {
            throw new BadCell(Cause.NOT_A_NUMBER);
        }
        var bare = unit.matcher(Spelling.plain(text)).replaceAll("");
        if (bare.length() > 1 && (bare.startsWith("-") || bare.startsWith("−"))) {
            throw new BadCell(Cause.NEGATIVE);
        }
        var number = cell.format() == null ? typedNumber(bare) : new BigDecimal(bare);
        if (number.compareTo(BigDecimal.valueOf(max)) > 0) {
            throw new BadCell(Cause.TOO_BIG, max);
        }
        return number;
    }

    private BigDecimal typedNumber(String typed) {
        var digits = SPACED_THOUSANDS.matcher(typed).replaceAll("");
        if (ONE_MARK_THEN_THREE.matcher(digits).matches() && (semicolons || digits.contains("."))) {
            throw new BadCell(Cause.AMBIGUOUS_NUMBER);
        }
        if (DECIMAL_POINT.matcher(digits).matches()) {
            return new BigDecimal(digits.replace(",", ""), KEPT_DIGITS);
        }
        if (!DECIMAL_COMMA.matcher(digits).matches()) {
            throw new BadCell(Cause.NOT_A_NUMBER);
        }
        if (!semicolons) {
            throw new BadCell(Cause.AMBIGUOUS_NUMBER);
        }
        return new BigDecimal(digits.replace(".", "").replace(',', '.'), KEPT_DIGITS);
    }

    private static long whole(BigDecimal number, Cause otherwise) {
        if (number.stripTrailingZeros().scale() > 0) {
            throw new BadCell(otherwise);
        }
        return number.longValueExact();
    }

    private static String readable(Cell cell) {
        if (cell.unsure() || FAILED_FORMULA.matcher(cell.text()).matches()) {
            throw new BadCell(Cause.FORMULA);
        }
        return cell.text();
    }

    private static boolean isDateOrPercent(Cell cell) {
        if (cell.format() == null) {
            return false;
        }
        var symbols = FORMAT_WORDS.matcher(cell.format()).replaceAll("");
        return DATE_OR_PERCENT
                .matcher(FORMAT_PADDING.matcher(symbols).replaceAll(""))
                .find();
    }

    private static String within(String text, int maxLength) {
        if (text.length() > maxLength) {
            throw new BadCell(Cause.TOO_LONG, (long) maxLength);
        }
        return text;
    }
}
