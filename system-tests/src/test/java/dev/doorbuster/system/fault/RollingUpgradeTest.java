package dev.doorbuster.system.fault;

import static dev.doorbuster.runner.Service.GATEWAY;
import static dev.doorbuster.runner.Service.ORDER_SERVICE;
import static dev.doorbuster.runner.Service.SHOP_SERVICE;
import static dev.doorbuster.runner.Service.USER_SERVICE;
import static dev.doorbuster.runner.Service.VOUCHER_SERVICE;
import static dev.doorbuster.system.SystemTest.PROJECT;
import static dev.doorbuster.system.fault.Rig.await;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.doorbuster.client.Api;
import dev.doorbuster.runner.Mode;
import dev.doorbuster.runner.Service;
import dev.doorbuster.runner.Settings;
import dev.doorbuster.runner.Stack;
import dev.doorbuster.system.SystemTest;
import dev.doorbuster.system.fault.Call.Action;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/**
 * The release serves clients, and its programs are replaced one at a time while they go on. The two versions do not
 * serve together, so calls fail meanwhile, but nothing that a client was told is lost.
 */
@Tag("slow")
@EnabledIfSystemProperty(named = "upgrade", matches = ".*", disabledReason = "It builds the release: add -Dupgrade")
class RollingUpgradeTest {
    private static final String COMMIT = "cdad169";
    private static final Path RELEASE = PROJECT.resolve("system-tests/target/release-" + COMMIT);
    private static final Path HOME = PROJECT.resolve("system-tests/target/rolling-stack");

    /** By default each order-service meets a neighbour of the other version. */
    private static final String TURNS =
            System.getProperty("turns", "voucher-service,gateway,order-service,shop-service,user-service");

    /** Each version has answered all of these with a yes. */
    private static final List<Action> PURCHASE =
            List.of(Action.CLAIM, Action.CHECK_OUT, Action.PAY, Action.REDEEM, Action.REFUND, Action.CANCEL);

    /** Two views of the same processes, which differ in the programs that they start. */
    private final Stack release = new Stack(RELEASE, HOME, System.out::println);

    private final Stack today = new Stack(PROJECT, HOME, System.out::println);

    @BeforeAll
    static void buildTheRelease() throws Exception {
        assumeTrue(
                succeeds(PROJECT, "git cat-file -e " + COMMIT),
                "The release's commit " + COMMIT + " is not in this clone. Run: git fetch --unshallow");
        SystemTest.endOwnStack();
        if (Files.exists(RELEASE.resolve("built"))) return;
        var build = "git -C \"$PROJECT\" archive %s | tar -x && mvn -B package -Dquick -Dmaven.test.skip -am -pl %s"
                .formatted(COMMIT, "gateway,user-service,shop-service,voucher-service,order-service");
        assertThat(succeeds(Files.createDirectories(RELEASE), "(" + build + ") >build.log 2>&1 && touch built"))
                .as("The release's build. Log: %s", RELEASE.resolve("build.log"))
                .isTrue();
    }

    @BeforeEach
    void startTheRelease() {
        today.reset();
        Runtime.getRuntime().addShutdownHook(new Thread(today::kill));
        var programs = List.of(USER_SERVICE, SHOP_SERVICE, VOUCHER_SERVICE, ORDER_SERVICE, GATEWAY);
        var none = programs.stream().collect(toMap(program -> program, _ -> 0));
        today.up(_ -> new Settings(today.onFreePorts(Mode.QUICK).port(), Mode.QUICK, none));
        programs.forEach(program -> release.scale(program, 1));
    }

    @AfterEach
    void stop() {
        today.kill();
    }

    @Test
    void replacingOneProgramAtATimeLosesNothing() {
        var api = new Api(List.of(today.url()));
        var shop = Shop.open(api, false);
        var workload = new Workload(shop, List.of(today.url()), new Random(0), new Pace());
        Instant served;
        try (workload) {
            awaitAPurchase(workload, Instant.EPOCH);
            Stream.of(TURNS.split(",", -1)).map(Service::named).forEach(this::replace);
            awaitAPurchase(workload, Instant.now());
            served = Instant.now();
            awaitAPurchase(workload, served);
        }

        var calls = workload.calls();
        System.out.println(
                "Answers by status: " + calls.stream().collect(groupingBy(Call::status, TreeMap::new, counting())));
        assertThat(calls).as("The release's sessions go on").noneMatch(call -> call.status() == 401);
        assertThat(calls)
                .filteredOn(call -> call.answeredAt().isAfter(served))
                .noneMatch(call -> call.unknown() || call.status() >= 500);
        await().untilAsserted(() ->
                assertThat(Checker.unsettled(calls, Books.read(mysql(), shop))).isEmpty());
        assertThat(Checker.broken(calls, Books.read(mysql(), shop)))
                .as("A 500 is allowed between versions, and counts as a no")
                .allMatch(finding -> finding.startsWith("P9 a server error"));
        api.forgetAdmin();
        var books = api.admin().get("/api/admin/books").expect(200);
        assertThat(books.text("balanced")).as("P11 %s", books.body()).isEqualTo("true");
    }

    /** order-service has most to lose, so its versions are also tried side by side, as Kubernetes would roll them. */
    private void replace(Service program) {
        if (program == ORDER_SERVICE) assertRefusesToStartBeside(today, program, "Version 0.1.0 is still connected");
        today.restart(program);
        if (program == ORDER_SERVICE) assertRefusesToStartBeside(release, program, "too new for the first release");
    }

    private static void assertRefusesToStartBeside(Stack version, Service service, String reason) {
        assertThatThrownBy(() -> version.scale(service, 2)).hasMessageContaining("crashed");
        assertThat(version.replica(service, 2).log()).content().contains(reason);
        version.scale(service, 1);
    }

    private static void awaitAPurchase(Workload workload, Instant since) {
        await().atMost(Duration.ofMinutes(1))
                .untilAsserted(() -> assertThat(workload.calls())
                        .filteredOn(
                                call -> call.succeeded() && call.answeredAt().isAfter(since))
                        .map(Call::action)
                        .containsAll(PURCHASE));
    }

    private DataSource mysql() {
        var server = today.mysql();
        return new DriverManagerDataSource(server.jdbcUrl(), server.user(), server.password());
    }

    private static boolean succeeds(Path directory, String command) throws InterruptedException {
        var shell = new ProcessBuilder("bash", "-c", command).directory(directory.toFile());
        shell.environment().put("PROJECT", PROJECT.toString());
        return Uncheck.get(shell::start).waitFor() == 0;
    }
}
