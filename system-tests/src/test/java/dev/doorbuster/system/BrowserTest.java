package dev.doorbuster.system;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Runs the Playwright tests of web/tests against this stack. */
class BrowserTest extends SystemTest {
    private static final long STUCK_ROW = 1;
    private static final String STUCK_PAYLOAD = "a malformed refund";

    @BeforeEach
    void leaveAMessageStuck() {
        mysql.sql("""
                INSERT INTO doorbuster_order_1.outbox (id, shard, topic, payload, created_at, due_at)
                VALUES (?, 1, 'refund', ?, NOW() - INTERVAL 1 HOUR, NOW() + INTERVAL 1 HOUR)""").params(STUCK_ROW, STUCK_PAYLOAD).update();
    }

    @AfterEach
    void removeIt() {
        mysql.sql("DELETE FROM doorbuster_order_1.outbox WHERE id = ?")
                .param(STUCK_ROW)
                .update();
    }

    @Test
    void theMainPagesWorkInChromium() throws Exception {
        play("--grep-invert=@slow");
    }

    @Test
    @Tag("slow")
    void theRestWorksInChromium() throws Exception {
        play("--grep=@slow");
    }

    private static void play(String filter) throws Exception {
        var command = new ProcessBuilder("npm", "test", "--", filter)
                .directory(PROJECT.resolve("web").toFile())
                .redirectErrorStream(true);
        command.environment().put("DOORBUSTER_URL", stack.url().toString());
        command.environment().put("STUCK_PAYLOAD", STUCK_PAYLOAD);

        var playwright = command.start();
        var report = playwright.inputReader().lines().peek(System.out::println).toList();

        assertThat(playwright.waitFor())
                .as("Playwright's exit code. Its report is above, and says:%n%s", gistOf(report))
                .isZero();
    }

    /** Each failed test, its error and its line. */
    private static String gistOf(List<String> report) {
        return report.stream()
                .filter(line -> line.matches("\\s*(\\d+\\) |\\w*Error:|Expected|Received|> \\d).*"))
                .collect(joining("\n"));
    }
}
