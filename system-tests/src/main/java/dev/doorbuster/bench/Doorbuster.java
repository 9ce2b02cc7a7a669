package dev.doorbuster.bench;

import dev.doorbuster.client.Api;
import dev.doorbuster.runner.Daemon;
import dev.doorbuster.runner.Service;
import dev.doorbuster.runner.Stack;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** A stack that the benchmark has started, of this checkout or of the release, with its buyers, an admin and a shop. */
final class Doorbuster implements Contender {
    /** An order has a day to be paid, so that its expiry falls into no later run. */
    static final int PAY_WITHIN_SECONDS = 86_400;

    private static final int PRICE_CENTS = 500;

    private final String name;
    private final Stack stack;
    private final URI url;
    private final SingleConnectionDataSource connection;
    private final JdbcClient mysql;
    private final Sessions sessions;
    private final List<String> buyerIds;
    private final List<String> buyers;
    private final Supply supply;
    private final Api api;
    private final String shopId;
    private List<Cpu.Source> processes;
    private @Nullable Town town;
    private @Nullable TradingYear tradingYear;

    Doorbuster(Stack stack, int buyerCount) {
        this("doorbuster", stack, Doorbuster::sessionKey, buyerCount);
    }

    Doorbuster(String name, Stack stack, UnaryOperator<String> keyOfToken, int buyerCount) {
        this.name = name;
        this.stack = stack;
        url = stack.url();
        processes = processesOf(stack);
        var server = stack.mysql();
        connection = new SingleConnectionDataSource(server.jdbcUrl(), server.user(), server.password(), true);
        mysql = JdbcClient.create(connection);
        mysql.sql("SET cte_max_recursion_depth = 1000000").update(); // Rows are made by counting recursively.
        sessions = new Sessions(stack.redis().uri(), keyOfToken, "redis.call('SET', key, user)");
        buyerIds = accounts(buyerCount);
        buyers = sessions.open(buyerIds);
        supply = new Supply(buyerCount);
        api = new Api(List.of(url));
        shopId = api.openShop();
    }

    /** Ids of the buyers' accounts. A stack that was kept has them already. */
    private List<String> accounts(int count) {
        var existing = existingAccounts(count);
        if (existing.size() == count) {
            return existing;
        }
        mysql.sql("""
                        INSERT INTO doorbuster_user.account (phone, nickname)
                        WITH RECURSIVE buyer (n) AS (SELECT %d UNION ALL SELECT n + 1 FROM buyer WHERE n < %d)
                        SELECT CONCAT('+86199', LPAD(n, 8, '0')), 'Buyer' FROM buyer""".formatted(existing.size() + 1, count)).update();
        return existingAccounts(count);
    }

    private List<String> existingAccounts(int count) {
        return mysql.sql("SELECT id FROM doorbuster_user.account WHERE phone LIKE '+86199%' ORDER BY phone LIMIT ?")
                .param(count)
                .query((row, _) -> row.getString(1))
                .list();
    }

    private static String sessionKey(String token) {
        return "{session}:" + Sessions.sha256(token);
    }

    private static List<Cpu.Source> processesOf(Stack stack) {
        return stack.processes().stream()
                .map(daemon -> new Cpu.Source(
                        daemon.name(), daemon.pid().flatMap(ProcessHandle::of).orElseThrow()))
                .toList();
    }

    /** Stops the five programs, and returns once they serve again. */
    void restart() {
        Stream.of(Service.values())
                .flatMap(service -> stack.replicas(service).stream())
                .forEach(Daemon::stop);
        stack.heal();
        processes = processesOf(stack);
    }

    /** Fails unless the shop's totals show exactly this many orders in the status. */
    void requireOrders(String shop, String status, int expected) {
        var totals = api.admin().get("/api/shops/" + shop + "/order-totals?status=" + status);
        if (totals.number("items/0/count") != expected) {
            throw new BenchFailure("%d orders should be %s, but the totals say %s".formatted(expected, status, totals));
        }
    }

    /** In the order of {@link #buyers}. */
    List<String> buyerIds() {
        return buyerIds;
    }

    Supply supply() {
        return supply;
    }

    BulkLoad bulkLoad() {
        return new BulkLoad(stack.mysql());
    }

    /** The same one for every trial of a sitting, as storing it takes minutes. */
    TradingYear tradingYear() {
        if (tradingYear == null) {
            tradingYear = new TradingYear(bulkLoad(), api.openShop());
        }
        return tradingYear;
    }

    Api api() {
        return api;
    }

    JdbcClient mysql() {
        return mysql;
    }

    long pidOf(String program) {
        return processes.stream()
                .filter(source -> source.name().equals(program))
                .findFirst()
                .orElseThrow()
                .process()
                .pid();
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public URI url() {
        return url;
    }

    @Override
    public Cpu cpu() {
        return Cpu.usedBy(processes);
    }

    @Override
    public List<String> buyers() {
        return buyers;
    }

    @Override
    public Sale openSale(int stock) {
        return openSale(shopId, stock, PRICE_CENTS);
    }

    DoorbusterSale openSale(String shop, int stock, int priceCents) {
        var terms = Map.of("priceCents", priceCents, "payWithinSeconds", PAY_WITHIN_SECONDS);
        return new DoorbusterSale(api, mysql, api.openSale(shop, stock, terms));
    }

    /** It takes entries until its start is moved. */
    DoorbusterSale openDraw(int stock) {
        return new DoorbusterSale(
                api, mysql, api.openDraw(shopId, stock, Map.of("payWithinSeconds", PAY_WITHIN_SECONDS)));
    }

    @Override
    public Town town() throws Exception {
        if (town == null) {
            town = new DoorbusterTown(api, mysql);
        }
        return town;
    }

    @Override
    public void close() {
        connection.destroy();
        sessions.close();
    }
}
