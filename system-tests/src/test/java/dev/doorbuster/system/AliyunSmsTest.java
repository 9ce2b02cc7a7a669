package dev.doorbuster.system;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.client.Answer;
import dev.doorbuster.client.Api;
import dev.doorbuster.client.Together;
import dev.doorbuster.runner.Service;
import dev.doorbuster.system.standin.AliyunStandIn;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** user-service outside demo mode, with Aliyun's SDK talking to a stand-in. */
class AliyunSmsTest extends SystemTest {
    private static final int CAP = 1000;
    private static final AliyunStandIn aliyun = new AliyunStandIn();

    private final String phone = Api.freshPhone();

    @BeforeAll
    static void switchOn() {
        aliyun.start();
        restartWith(
                Service.USER_SERVICE,
                List.of(
                        aliyun.settings(),
                        Map.of(
                                "DOORBUSTER_DEMO", "false",
                                "DOORBUSTER_SMS_DAILY_CAP", "" + CAP,
                                // All tests come from one address.
                                "DOORBUSTER_LOGIN_CODES_PER_ADDRESS", "10000000")));
    }

    @AfterAll
    static void switchOff() {
        restartWith(Service.USER_SERVICE, List.of());
        aliyun.stop();
    }

    @AfterEach
    void everyRequestWasSignedAndWellFormed() {
        mysql.sql("DELETE FROM doorbuster_user.text_count").update();
        assertThat(aliyun.complaints()).isEmpty();
    }

    @Test
    void theCodeComesByTextAloneAndLogsIn() {
        assertThat(askForCode("+86 " + phone).expect(202).body()).isEqualTo("{}");

        assertThat(aliyun.textsTo(phone))
                .extracting(AliyunStandIn.Text::template)
                .containsExactly(AliyunStandIn.LOGIN);
        assertThat(logInWithLastText().text("user/phone")).isEqualTo(phone);
    }

    @ParameterizedTest
    @CsvSource({
        "isv.BUSINESS_LIMIT_CONTROL, 429, too many texts, ''",
        "isv.MOBILE_NUMBER_ILLEGAL, 400, can receive texts, ''",
        "isv.AMOUNT_NOT_ENOUGH, 503, cannot be sent, REFUSED",
        "isp.SYSTEM_ERROR, 503, cannot be sent, UNREACHABLE",
        "Throttling.User, 503, cannot be sent, UNREACHABLE"
    })
    void aRefusedTextIsExplainedAndCostsNothing(String code, int status, String detail, String reason) {
        aliyun.answerNext(phone, code);

        var refusal = askForCode(phone).expect(status);

        assertThat(refusal.text("detail")).contains(detail);
        assertThat(refusal.json().path("reason").asString("")).isEqualTo(reason);

        askForCode(phone).expect(202);
        assertThat(textsCounted()).isEqualTo(1);
    }

    @Test
    void aTextWhoseAnswerIsLostIsNotRepeatedAndItsCodeWorks() {
        askForCode(Api.freshPhone()).expect(202); // Would leave a connection in the pool.
        aliyun.answerNext(phone, AliyunStandIn.LOST_ANSWER);

        var unsure = askForCode(phone).expect(503, "UNAVAILABLE");
        assertThat(unsure.text("reason")).isEqualTo("UNSURE");
        assertThat(unsure.header("Retry-After")).isEqualTo("60");

        askForCode(phone).expect(429);
        assertThat(aliyun.textsTo(phone)).hasSize(1);
        assertThat(textsCounted()).isEqualTo(2);
        logInWithLastText();
    }

    @Test
    void aTextThatCouldNotBeCountedCanBeAskedForAgainAtOnce() throws SQLException {
        askForCode(Api.freshPhone()).expect(202); // Makes today's row.
        try (var _ = Backdoor.hold(stack, "SELECT * FROM doorbuster_user.text_count FOR UPDATE")) {
            askForCode(phone).expect(503, "UNAVAILABLE");
        }

        askForCode(phone).expect(202);
        assertThat(aliyun.textsTo(phone)).hasSize(1);
    }

    @Test
    void aForeignNumberIsRefusedBeforeItCosts() {
        assertThat(askForCode("+44 7400 123456").expect(400).text("detail")).contains("mainland China");
        assertThat(textsCounted()).isZero();
    }

    @Test
    void theDailyCapHoldsInARush() {
        askForCode(phone).expect(202);
        mysql.sql("UPDATE doorbuster_user.text_count SET texts = ?")
                .param(CAP - 3)
                .update();

        var answers = Together.times(12, () -> askForCode(Api.freshPhone()));

        assertThat(answers).filteredOn(answer -> answer.status() == 202).hasSize(3);
        assertThat(answers)
                .filteredOn(answer -> answer.status() != 202)
                .allSatisfy(
                        answer -> assertThat(answer.expect(503).text("reason")).isEqualTo("DAILY_CAP"));
    }

    @Test
    void aNoticeOutlastsAnOutageAndIsNotRepeatedOnceItMayHaveGoneOut() {
        askForCode(phone).expect(202);
        var notices = List.of(noticeTo(logInWithLastText().text("user/id")));
        var service = internal(Service.USER_SERVICE);

        aliyun.answerNext(phone, "isp.SYSTEM_ERROR");
        service.post("/internal/notices", notices).expect(503);
        aliyun.answerNext(phone, AliyunStandIn.LOST_ANSWER);
        service.post("/internal/notices", notices).expect(204);
        service.post("/internal/notices", notices).expect(204);

        assertThat(aliyun.textsTo(phone))
                .filteredOn(text -> text.template().equals(AliyunStandIn.WAITLIST))
                .extracting(text -> text.variables().required("title").asString())
                .containsExactly("双人火锅 a cn");
    }

    @Test
    void noticesLeaveHalfOfTheCapToLoginCodes() {
        askForCode(phone).expect(202);
        var userId = logInWithLastText().text("user/id");
        mysql.sql("UPDATE doorbuster_user.text_count SET notices = ?, texts = notices")
                .param(CAP / 2 - 40)
                .update();

        internal(Service.USER_SERVICE)
                .post(
                        "/internal/notices",
                        Stream.generate(() -> noticeTo(userId)).limit(50).toList())
                .expect(204);

        assertThat(textsCounted()).isEqualTo(CAP / 2);
        askForCode(phone).expect(202);
    }

    private static Map<String, String> noticeTo(String userId) {
        var orderId = "" + ThreadLocalRandom.current().nextLong(Long.MAX_VALUE);
        return Map.of("userId", userId, "orderId", orderId, "title", "双人火锅🍲 \"a.cn\"");
    }

    private static Answer askForCode(String phone) {
        return api.anyone().post("/api/login-codes", Map.of("phone", phone));
    }

    private Answer logInWithLastText() {
        var code = aliyun.textsTo(phone).getLast().variables().required("code").stringValue();
        return api.anyone()
                .post("/api/sessions", Map.of("phone", phone, "code", code))
                .expect(201);
    }

    private static long textsCounted() {
        return mysql.sql("SELECT COALESCE(SUM(texts), 0) FROM doorbuster_user.text_count")
                .query(Long.class)
                .single();
    }
}
