package dev.doorbuster.shop.productimport;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.common.problem.Problem;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProductFileTest {
    private static final String HEADER = "name,code,price,stock\n";
    private static final String CLEAN = "茶 007 128000 5";

    @ParameterizedTest
    @ValueSource(
            strings = {
                HEADER + "茶,007,1280,5",
                "\ufeff\"Stock\",PRICE (Yuan), SKU ,Product_Name\r\n5,\"¥1,280.00\",007,茶\r\n",
                "九月价目表, 第 1 页\n\n序号;商品名称*;货号;售价（元）;库存\n;;;;\n1;茶;００７;￥１，２８０．００;５\n2;;;;",
                "sep=;\nname;code;price;stock\n茶;007;1.280,00;5,0",
                "名称\t编码\t价格\t数量\r茶\u00a0\t=\"007\"\t1 280元\t5件",
                HEADER + "茶,'007,\"1,280\",5.0,\n",
                HEADER + HEADER + "\u200b茶,\"\t007\",1279.9999999999998,5"
            })
    void aFileAsMerchantsSaveItReadsAsACleanOne(String file) {
        assertThat(read(file)).containsExactly(CLEAN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            茶,007,"12,80",5       | 2 price AMBIGUOUS_NUMBER
            茶,007,1.280,5         | 2 price AMBIGUOUS_NUMBER
            茶,007,1,280.00,5      | 2 body EXTRA_CELLS
            茶,007,$5,5            | 2 price NOT_A_NUMBER
            茶,007,12 80,5         | 2 price NOT_A_NUMBER
            茶,007,1.2345,5        | 2 price FRACTION_OF_A_CENT
            茶,007,1000000.01,5    | 2 price TOO_BIG
            茶,007,1.28E+03,5      | 2 price NOT_A_NUMBER
            茶,007,1,1.200         | 2 stock AMBIGUOUS_NUMBER
            合计,,1280,5            | 2 code REQUIRED
            茶,007,-1,5            | 2 price NEGATIVE
            茶,007,=B2*2,5         | 2 price FORMULA
            茶,007,1,1.5           | 2 stock NOT_A_WHOLE_NUMBER
            茶,007,1               | 2 stock REQUIRED
            茶,1.23E+12,1,5        | 2 code ALTERED
            茶,3月4日,1,5           | 2 code ALTERED
            茶,#N/A,1,5            | 2 code FORMULA
            茶,"007,1,5            | 2 body BROKEN_QUOTES
            """)
    void whatCannotBeReadForSureIsNamed(String row, String flaw) {
        assertThat(read(HEADER + row)).containsExactly(flaw);
    }

    @Test
    void aStraySeparatorDoesNotPassForAnEmptyListOfAttributes() {
        assertThat(read("name,code,price,stock,attributes\n茶,1,1,1,；")).containsExactly("2 attributes BAD_ATTRIBUTES");
    }

    @Test
    void betweenSemicolonsACommaMayBeADecimalMark() {
        assertThat(read("name;code;price;stock\n茶;1;12,80;5")).containsExactly("茶 1 1280 5");
        assertThat(read("name;code;price;stock\n茶;1;1,280;5")).containsExactly("2 price AMBIGUOUS_NUMBER");
    }

    @Test
    void aHeaderMustSayWhichColumnIsWhich() {
        assertThat(read("name,code,价格(分),stock\n茶,1,1,1")).containsExactly("1 price MISSING_COLUMN");
        assertThat(read("name,code,price,售价,stock\n茶,1,1,2,1")).containsExactly("1 price REPEATED_COLUMN");
        assertThat(read("茶,1,1,1")).containsExactly("null body NO_HEADER");
        assertThat(read(HEADER)).containsExactly("null body NO_ROWS");
    }

    @ParameterizedTest
    @ValueSource(strings = {"GBK", "UTF-16", "UTF-16LE"})
    void anotherEncodingIsRefused(String encoding) {
        assertThat(read((HEADER + "龙井茶,1,1,1").getBytes(Charset.forName(encoding))))
                .containsExactly("null body NOT_UTF8");
    }

    @Test
    void anOldOrCutWorkbookIsRefused() throws IOException {
        assertThat(read(HexFormat.of().parseHex("d0cf11e0a1b11ae1"))).containsExactly("null body OLD_OR_ENCRYPTED");
        assertThat(read(Arrays.copyOf(Template.EN.workbook(), 900))).containsExactly("null body DAMAGED");
    }

    @ParameterizedTest
    @EnumSource
    void aTemplateImportsAsItIs(Template template) throws IOException {
        var file = ProductFile.read(template.workbook());

        assertThat(file.flaws).isEmpty();
        assertThat(file.ignoredColumns).isEmpty();
        assertThat(file.lines).map(Line::code).containsExactly("00101", "00102");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            7                | 000      | 茶 007 1990 5
            6901234567892    | General  | 茶 6901234567892 1990 5
            7                | 0_);(0)  | 茶 7 1990 5
            6901230000000    | 0.00E+00 | 2 code ALTERED
            1234567890123450 | 0        | 2 code ALTERED
            46085            | m-d      | 2 code ALTERED
            """)
    void aCodeInANumberCellIsWhatItsFormatShows(long code, String format, String expected) throws IOException {
        assertThat(read(workbook(sheet -> {
                    sheet.value(1, 1, code);
                    sheet.style(1, 1).format(format).set();
                })))
                .containsExactly(expected);
    }

    @Test
    void aPriceIsNoDateAndNoFormulaWithoutItsResult() throws IOException {
        assertThat(read(workbook(sheet -> sheet.style(1, 2).format("m/d").set())))
                .containsExactly("2 price NOT_A_NUMBER");
        assertThat(read(workbook(sheet -> sheet.formula(1, 2, "D2*2")))).containsExactly("2 price FORMULA");
        assertThat(read(edited("<c r=\"C2\".*?</c>", "<c r=\"C2\"><f>D2*2</f><v>10</v></c>")))
                .containsExactly("茶 007 1000 5");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [$¥-804]#,##0.00  | 茶 007 1990 5
            [$CNY] 0.00       | 茶 007 1990 5
            ￥0.00            | 茶 007 1990 5
            0.00 _€           | 茶 007 1990 5
            $#,##0.00         | 2 price NOT_A_NUMBER
            [$$-409]0.00      | 2 price NOT_A_NUMBER
            0.00 [$€-407]     | 2 price NOT_A_NUMBER
            [$USD] 0.00       | 2 price NOT_A_NUMBER
            """)
    void aPriceShownInAnotherCurrencyIsNotTakenForYuan(String format, String expected) throws IOException {
        assertThat(read(workbook(sheet -> sheet.style(1, 2).format(format).set())))
                .containsExactly(expected);
    }

    @Test
    void aBareThousandsCommaIsFoundAlsoWhereItPushesOutAnEmptyCell() {
        var header = "name,code,price,stock,subtitle\n";

        assertThat(read(header + "茶,007,¥1,280.00,5,")).containsExactly("2 body EXTRA_CELLS");
        assertThat(read(header + "茶,007,1280,5,,")).containsExactly(CLEAN);
        assertThat(read(header + "茶,007,68,100,")).containsExactly("茶 007 6800 100");
        assertThat(read(HEADER + "茶,007,68,100,")).containsExactly("茶 007 6800 100");
    }

    @Test
    void aTextCountsForEachCellThatShowsIt() throws IOException {
        var text = "x".repeat(30_000);

        var file = workbook(sheet -> {
            for (int row = 2; row < 600; row++) sheet.value(row, 4, text);
        });

        assertThat(file).hasSizeLessThan(50_000);
        assertThat(read(file)).containsExactly("null body TOO_LARGE_UNPACKED");
    }

    @Test
    void productsOnASecondSheetAreNotPassedOver() throws IOException {
        assertThat(read(workbook(sheet -> fill(sheet.getWorkbook().newWorksheet("More")))))
                .containsExactly("null body SEVERAL_SHEETS");
    }

    @Test
    void aFileIsBounded() throws IOException {
        assertThat(read(new byte[Limits.FILE_BYTES + 1])).containsExactly("null body TOO_LARGE");
        assertThat(read(HEADER + "a,1,1,1\n".repeat(Limits.ROWS + 1))).containsExactly("null body TOO_MANY_ROWS");
        assertThat(read(edited("<sheetData>", "<sheetData>" + " ".repeat(Limits.UNPACKED_BYTES))))
                .containsExactly("null body TOO_LARGE_UNPACKED");
        assertThat(read(edited("r=\"D2\"", "r=\"ZZZZ2\""))).containsExactly("null body DAMAGED");
        assertThat(read(edited("<c r=\"A2\".*?</c>", "<c r=\"A2\" t=\"s\"><v>1000000</v></c>")))
                .containsExactly("null body DAMAGED");
    }

    private static byte[] workbook(Consumer<Worksheet> change) throws IOException {
        var file = new ByteArrayOutputStream();
        try (var workbook = new Workbook(file, "Test", "1.0")) {
            workbook.newWorksheet("Notes").value(0, 0, "Prices from September");
            var sheet = workbook.newWorksheet("Products");
            fill(sheet);
            change.accept(sheet);
        }
        return file.toByteArray();
    }

    private static void fill(Worksheet sheet) {
        for (int place = 0; place < 4; place++) {
            sheet.value(0, place, Column.REQUIRED.get(place).field);
        }
        sheet.value(1, 0, "茶");
        sheet.value(1, 1, "007");
        sheet.value(1, 2, new BigDecimal("19.899999999999999"));
        sheet.value(1, 3, 5);
    }

    /** With XML in the sheet of products that the writer would not put there. */
    private static byte[] edited(String pattern, String replacement) throws IOException {
        var file = new ByteArrayOutputStream();
        try (var zip = ZipFile.builder().setByteArray(workbook(_ -> {})).get();
                var copy = new ZipOutputStream(file)) {
            for (var part : Collections.list(zip.getEntries())) {
                var xml = new String(zip.getInputStream(part).readAllBytes(), UTF_8);
                copy.putNextEntry(new ZipEntry(part.getName()));
                copy.write((part.getName().endsWith("sheet2.xml") ? xml.replaceFirst(pattern, replacement) : xml)
                        .getBytes(UTF_8));
            }
        }
        return file.toByteArray();
    }

    private static List<String> read(String file) {
        return read(file.getBytes(UTF_8));
    }

    /** Its flaws if it has any, or else its rows. */
    private static List<String> read(byte[] bytes) {
        try {
            var file = ProductFile.read(bytes);
            if (!file.flaws.isEmpty()) {
                throw ImportFlaw.refusal(file.flaws);
            }
            return file.lines.stream()
                    .map(line -> line.name() + " " + line.code() + " " + line.priceCents() + " " + line.stock())
                    .toList();
        } catch (Problem refusal) {
            return ((List<?>) requireNonNull(refusal.body().get("errors")))
                    .stream()
                            .map(ImportFlaw.class::cast)
                            .map(flaw -> flaw.row() + " " + flaw.field() + " " + flaw.code())
                            .toList();
        }
    }
}
