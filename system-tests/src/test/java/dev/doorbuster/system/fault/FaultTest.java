package dev.doorbuster.system.fault;

import static dev.doorbuster.runner.Service.ORDER_SERVICE;
import static dev.doorbuster.runner.Service.VOUCHER_SERVICE;
import static dev.doorbuster.system.fault.Rig.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.doorbuster.client.Answer;
import dev.doorbuster.client.Api;
import dev.doorbuster.client.Together;
import dev.doorbuster.client.User;
import dev.doorbuster.runner.Service;
import dev.doorbuster.system.Backdoor;
import dev.doorbuster.system.Logs;
import dev.doorbuster.system.SystemTest;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The promises under faults, on a stack of its own. docs/faults.md has the options of {@link #seededRounds}. */
@Tag("slow")
@Order(Integer.MAX_VALUE)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class FaultTest {
    private static final String SHORT_SET =
            "redis-out-of-memory|service-replies-lost|database-replies-lost|mysql-failover-after-kill";

    private static Rig rig;
    private static Api api;

    @BeforeAll
    static void startAndWarmUp() {
        SystemTest.endOwnStack();
        var layout = System.getProperty("redis", "single").strip().toUpperCase(Locale.ROOT);
        rig = new Rig(RedisServers.Layout.valueOf(layout));
        api = rig.api;
        System.out.println("No fault: " + Round.play(rig, 0, Strike::hold));
        assertThat(rig.redis.masters())
                .anyMatch(node -> !node.cli("KEYS", "gate:*").isEmpty());
        assertThat(rig.redis.lockNodes)
                .allMatch(node -> node.cli("INFO", "commandstats").contains("cmdstat_eval"));
    }

    @BeforeEach
    void heal() {
        rig.heal();
    }

    @AfterAll
    static void nothingIsLeftOrLeaked() {
        if (rig == null) return;
        assertThat(rig.redis.keysThatNeverExpire()).allMatch(key -> key.matches("id-counter|\\{session.*}:rights"));
        assertThat(Logs.leaks(rig.stack)).isEmpty();
    }

    /** A round that fails is reported, and the others go on. */
    @TestFactory
    Stream<DynamicTest> seededRounds() {
        var rounds = Integer.getInteger("rounds");
        var deck =
                new Deck(Fault.of(rig.redis.layout), System.getProperty("faults", rounds == null ? SHORT_SET : ".*"));
        var tally = new Tally();

        long first = Long.getLong("seed", 0);
        return LongStream.range(first, first + (rounds == null ? deck.chosen.size() : rounds))
                .mapToObj(seed -> roundOf(seed, deck.faultsOf(seed), tally))
                .onClose(tally::print);
    }

    private static DynamicTest roundOf(long seed, List<Fault> faults, Tally tally) {
        var strikes = faults.stream().map(Fault::strike).toList();
        return dynamicTest(
                "-Dseed=%d -Dfaults=%s".formatted(seed, faults.getFirst().name()), () -> {
                    try {
                        tally.play(seed, faults, () -> Round.play(rig, seed, strikes));
                    } catch (RuntimeException | AssertionError failure) {
                        rig.heal();
                        throw failure;
                    }
                });
    }

    @Test
    void aRedisThatComesBackFromAnOldSnapshotSellsExactlyTheRest() {
        var sale = api.openSale(20);
        var buyers = api.buyers(30);
        var before = api.claimTogether(sale, buyers.subList(0, 3));
        var redis = rig.redis.masters().getFirst();
        redis.tell("SAVE");
        var after = api.claimTogether(sale, buyers.subList(3, 8));

        redis.kill();
        redis.start();

        var again = Together.gently(buyers, buyer -> claimUntilAnswered(buyer, sale));
        assertThat(orderIds(again.subList(0, 3))).hasSize(3).isEqualTo(orderIds(before));
        assertThat(orderIds(again.subList(3, 8))).hasSize(5).isEqualTo(orderIds(after));
        await().untilAsserted(() -> assertThat(orderIds(api.claimTogether(sale, buyers)))
                .hasSize(20)
                .doesNotHaveDuplicates());
        awaitSold(sale, 20);
    }

    @Test
    void aLostReplyToTheGatesScriptTakesOneUnit() {
        var sale = api.openSale(2);
        api.buyer().claim(sale).expect(202);
        var buyer = api.buyer();

        var lost = rig.redis.wire.loseTheReplyTo("gate:{" + sale + "}:buyers");
        var orderId = claimUntilAnswered(buyer, sale).text("orderId");

        assertThat(lost).isDone();
        await().untilAsserted(() -> buyer.order(orderId).expect(200));
        awaitSold(sale, 2);
    }

    @Test
    void aLostReplyToAClaimIsMadeUpForByTheGateway() {
        var sale = api.openSale(100);
        var lost = rig.firstReplicas.get(VOUCHER_SERVICE).loseTheReplyTo("POST /internal/claims");

        int buyers = 0;
        for (; !lost.isDone(); buyers++) {
            var buyer = api.buyer();
            buyer.order(buyer.claim(sale).text("orderId")).expect(200);
        }

        awaitSold(sale, buyers);
    }

    @Test
    void theGatewayRepeatsAReadButNoOtherWrite() {
        var shop = api.openShop();
        var path = "/api/shops/" + shop + "/vouchers";
        var staff = api.staffOf(shop);
        var wire = rig.firstReplicas.get(VOUCHER_SERVICE);

        int sent = 0;
        for (var lost = wire.loseTheReplyTo("POST " + path); !lost.isDone(); sent++) {
            var answer = staff.post(path, Map.of("title", "Tea", "priceCents", 1, "valueCents", 2));
            answer.expect(lost.isDone() ? 503 : 201);
        }
        for (var lost = wire.loseTheReplyTo("GET " + path); !lost.isDone(); ) {
            assertThat(staff.get(path + "?all=true&limit=100").items()).hasSize(sent);
        }
    }

    @Test
    void aReplicaThatFreezesWithTheSalesLockDoesNotKeepIt() throws SQLException {
        var sale = api.openSale(2);
        var buyers = api.buyers(2);
        var frozen = rig.stack.replica(VOUCHER_SERVICE, 2);
        try (var holder = lock(sale)) {
            var _ = Together.inBackground(() -> Backdoor.to(rig.stack, frozen)
                    .post(
                            "/internal/vouchers/" + sale + "/claims",
                            "[" + buyers.getFirst().id() + "]"));
            awaitLockWaiter();
            frozen.pause();
            holder.rollback(); // The lock passes to the replica that can no longer give it back.
        }

        assertThat(claimUntilAnswered(buyers.getLast(), sale).text("orderId")).isNotEmpty();

        frozen.resume();
        awaitSold(sale, 1);
    }

    @Test
    void oneOrderDatabasesBuyersGoOnWhileTheOtherIsUnreachable() {
        var result = Round.play(rig, 1, strike -> {
            rig.secondOrderDatabase.cut();
            var calls = strike.during(() -> strike.hold(Duration.ofSeconds(3)));
            rig.secondOrderDatabase.repair();

            assertThat(calls)
                    .filteredOn(call -> call.shardKey() % 2 == 0)
                    .noneMatch(Call::unknown)
                    .anyMatch(call -> call.action() == Call.Action.CHECK_OUT && call.succeeded());
        });
        System.out.println("One database unreachable: " + result);
    }

    /** The draw is held between its two tables, where it has written half of its result. */
    @Test
    @EnabledIfSystemProperty(named = "rounds", matches = ".+")
    void aDrawThatLosesItsReplicaAndRedisHalfWayHasTheSameWinners() throws SQLException {
        var sale = api.openDraw(api.openShop(), 5, Map.of());
        var draw =
                Draw.enter(rig, sale, api.buyers(20).stream().map(Person::new).toList());
        var promised = api.anyone().get("/api/vouchers/" + sale + "/draw").text("seedHash");

        try (var _ = rig.servers.hold("INSERT INTO doorbuster_voucher.drawn_places VALUES (" + sale + ", 0, '[]')")) {
            draw.startIn(Duration.ZERO);
            awaitLockWaiter();
            rig.stack.replicas(VOUCHER_SERVICE).forEach(replica -> replica.kill());
            rig.redis.masters().forEach(node -> node.tell("FLUSHALL"));
        }
        rig.heal();
        api.forgetAdmin();

        draw.check(5, Duration.ofSeconds(10));
        assertThat(api.anyone().get("/api/vouchers/" + sale + "/draw").text("seedHash"))
                .isEqualTo(promised);
        awaitSold(sale, 5);
    }

    /** With the long set only: under this load, Nacos takes over half a minute to start. */
    @Test
    @EnabledIfSystemProperty(named = "rounds", matches = ".+")
    void aRestartOfNacosFailsNoRequest() {
        var result = Round.play(rig, 2, _ -> {
            rig.stack.nacos().kill();
            rig.heal();
        });

        assertThat(result.unknown()).isEmpty();
    }

    /** Last, so that nothing need wait for the three to start again. */
    @Test
    @Tag("slow")
    @Order(Integer.MAX_VALUE)
    void aReplicaThatStopsFailsNoRequestAndOneThatIsKilledNoneAfterTwoSeconds() throws SQLException {
        var stopped =
                Round.play(rig, 3, _ -> rig.stack.replica(ORDER_SERVICE, 2).stop());
        assertThat(stopped.unknown()).isEmpty();

        var killedAt = new AtomicReference<Instant>();
        var killed = Round.play(rig, 4, strike -> {
            killedAt.set(Instant.now());
            rig.stack.replica(VOUCHER_SERVICE, 2).kill();
            strike.hold(Duration.ofSeconds(3));
        });
        assertThat(killed.unknown())
                .allMatch(call -> call.answeredAt().isBefore(killedAt.get().plusSeconds(2)));

        aGatewayThatStopsAnswersTheClaimThatItHolds();
    }

    /** The claim waits for its sale's lock until the gateway has stopped listening. */
    private static void aGatewayThatStopsAnswersTheClaimThatItHolds() throws SQLException {
        var gateway = rig.stack.replica(Service.GATEWAY, 1);
        var sale = api.openSale(1);
        var buyer = api.buyer().at(gateway.url());
        CompletableFuture<Answer> claim;
        try (var _ = lock(sale)) {
            claim = Together.inBackground(() -> buyer.claim(sale));
            awaitLockWaiter();
            ProcessHandle.of(gateway.pid().orElseThrow()).orElseThrow().destroy();
            await().until(() -> buyer.get("/api/categories").status() == Answer.NONE);
        }

        assertThat(claim.join().text("orderId")).isNotEmpty();
    }

    private static Connection lock(String sale) throws SQLException {
        return rig.servers.hold("SELECT * FROM doorbuster_voucher.sale WHERE voucher_id = " + sale + " FOR UPDATE");
    }

    private static void awaitLockWaiter() {
        var waits = JdbcClient.create(rig.mysql).sql("SELECT COUNT(*) FROM performance_schema.data_lock_waits");
        await().until(() -> waits.query(Long.class).single() > 0);
    }

    private static Answer claimUntilAnswered(User buyer, String sale) {
        return await().until(() -> buyer.claim(sale), answer -> answer.status() != 503);
    }

    private static List<String> orderIds(List<Answer> answers) {
        return answers.stream()
                .filter(answer -> answer.json().has("orderId"))
                .map(answer -> answer.text("orderId"))
                .toList();
    }

    private static void awaitSold(String sale, int units) {
        await().untilAsserted(() -> {
            var audit = api.audit(sale);
            assertThat(audit.text("consistent")).as(audit.body()).isEqualTo("true");
            assertThat(audit.number("liveOrders")).isEqualTo(units);
        });
    }
}
