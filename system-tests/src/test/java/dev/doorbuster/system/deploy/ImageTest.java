package dev.doorbuster.system.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.client.Api;
import dev.doorbuster.client.Client;
import dev.doorbuster.client.Metrics;
import dev.doorbuster.client.Together;
import dev.doorbuster.runner.Service;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** Uses the deployment through its nginx. The tests that damage it come last. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Tag("slow")
class ImageTest {
    private static final Deployment DEPLOYMENT = new Deployment();
    private static Client site;
    private static Client buyer;
    private static String voucher;
    private static String order;

    @BeforeAll
    static void deployAndSell() throws Exception {
        DEPLOYMENT.start();
        site = new Client(DEPLOYMENT.url("nginx", 8080));
        buyer = logIn("2");
        var admin = logIn("1:admin");
        for (var path : List.of("/api/me/addresses", "/api/categories", "/api/sales", "/api/orders")) {
            Shell.await().until(() -> buyer.get(path).status() == 200);
        }

        var category =
                admin.post("/api/categories", Map.of("name", "Tea")).expect(201).id();
        var shop = admin.post(
                        "/api/shops",
                        Map.of(
                                "name",
                                "Tea house",
                                "categoryId",
                                category,
                                "address",
                                "1 Street",
                                "longitude",
                                120,
                                "latitude",
                                30))
                .expect(201)
                .id();
        var sale = Api.sale(1, Instant.now().minusSeconds(60), Instant.now().plusSeconds(3600));
        voucher = admin.post(
                        "/api/shops/" + shop + "/vouchers",
                        Map.of("title", "Tea", "priceCents", 1, "valueCents", 2, "sale", sale))
                .expect(201)
                .id();
        order = buyer.claim(voucher).expect(202).text("orderId");

        // So that the counter of such refusals exists.
        var ordinary = admin.post(
                        "/api/shops/" + shop + "/vouchers", Map.of("title", "Cake", "priceCents", 1, "valueCents", 2))
                .expect(201)
                .id();
        buyer.withKey()
                .post("/api/orders", Map.of("voucherId", ordinary, "expectedTotalCents", 2))
                .expect(409, "PRICE_CHANGED");
    }

    @AfterAll
    static void stop() {
        DEPLOYMENT.close();
    }

    @Test
    void aClaimBecomesAnOrderAndThereIsNoPlayMoney() {
        assertThat(buyer.order(order).expect(200).text("status")).isEqualTo("UNPAID");
        assertThat(buyer.get("/api/wallet").expect(200).number("balanceCents")).isZero();
    }

    @Test
    void aProviderIsSwitchedOnByItsServicesFile() {
        assertThat(site.get("/api/payment-methods").items())
                .extracting(method -> method.asString())
                .containsExactly("BALANCE", "ALIPAY");
    }

    @Test
    void theArchiveHasNoSourcesAndSaysSo() {
        assertThat(Unpacked.ROOT).isDirectoryNotContaining("glob:**/pom.xml");
        assertThat(new Shell(Unpacked.ROOT).attempt("./doorbuster", "test").output())
                .contains("needs the sources");
    }

    @ParameterizedTest
    @EnumSource
    void kubernetesProbesFindTheirEndpoints(Service service) {
        var container = Manifests.ALL_IN_ONE.container(service.toString());
        var ports = container
                .get("ports")
                .valueStream()
                .collect(toMap(
                        port -> port.get("name"),
                        port -> port.get("containerPort").asInt()));

        assertThat(container.findValues("httpGet"))
                .hasSize(3)
                .allSatisfy(probe -> new Client(DEPLOYMENT.url(service, ports.get(probe.get("port"))))
                        .get(probe.get("path").asString())
                        .expect(200));
    }

    @ParameterizedTest
    @EnumSource
    void everyLogLineIsJson(Service service) throws IOException {
        var log = DEPLOYMENT.container(service.toString()).directory().resolve("out.log");

        assertThat(Files.readAllLines(log))
                .isNotEmpty()
                .allSatisfy(line -> assertThat(JsonMapper.shared()
                                .readTree(line)
                                .at("/service/name")
                                .asString())
                        .isEqualTo(service.toString()));
    }

    @Test
    void healthChecksCanFail() {
        var nacos = DEPLOYMENT.container("nacos");
        nacos.run(DEPLOYMENT.healthCheck("nacos"));
        assertThat(nacos.with("NACOS_PASSWORD", "wrong")
                        .attempt(DEPLOYMENT.healthCheck("nacos"))
                        .exit())
                .isNotZero();

        var elsewhere = DEPLOYMENT
                .container("gateway")
                .with("MANAGEMENT_SERVER_PORT", DEPLOYMENT.url("gateway", 8080).getPort());
        assertThat(elsewhere.attempt(DEPLOYMENT.healthCheck("gateway")).exit()).isNotZero();
    }

    @Test
    void theServersTakeTheirSettings() {
        assertThat(DEPLOYMENT.redis("CONFIG", "GET", "requirepass"))
                .endsWith(DEPLOYMENT.container("redis").environment().get("REDISCLI_AUTH"));
        new Shell(Unpacked.DEPLOY).run("mysqld", "--defaults-file=config/mysql.cnf", "--validate-config");
    }

    @Test
    void everyMetricOfTheDashboardAndTheAlertsIsScraped() {
        var job = YAMLMapper.shared()
                .readTree(Queries.MONITORING.resolve("prometheus.yml"))
                .at("/scrape_configs/0");
        var targets = job.at("/dns_sd_configs/0");
        var scraped = new Metrics(targets.get("names")
                .valueStream()
                .map(name -> new Client(
                        DEPLOYMENT.url(name.asString(), targets.get("port").asInt())))
                .flatMap(target -> target.get(job.get("metrics_path").asString())
                        .expect(200)
                        .body()
                        .lines())
                .toList());

        assertThat(targets.get("names")).hasSameSizeAs(Service.values());
        assertThat(Queries.all()).isNotEmpty().allSatisfy(query -> Queries.assertAnswerable(query, scraped));
    }

    @ParameterizedTest
    @ValueSource(strings = {"/", "/orders/1", "/logo.svg"})
    void nginxServesThePagesAsTheGatewayDoes(String path) {
        var expected = site.at(DEPLOYMENT.url("gateway", 8080)).get(path).expect(200);

        var page = site.get(path).expect(200);

        assertThat(page.body()).isEqualTo(expected.body());
        assertThat(expected.headers().map())
                .containsKey("content-security-policy")
                .allSatisfy((name, values) -> {
                    if (name.matches("(?i).*-policy|x-.*|cache-control"))
                        assertThat(page.headers().allValues(name)).as(name).isEqualTo(values);
                });
    }

    @Test
    void nginxGivesASharedLinkThePreviewThatTheGatewayDoes() {
        var path = "/vouchers/" + voucher;
        var gateway = site.at(DEPLOYMENT.url("gateway", 8080));

        Shell.await().untilAsserted(() -> {
            var page = site.get(path + "?from=poster").expect(200);
            assertThat(page.body())
                    .contains("<title>Tea</title>", "¥0.01 · Tea house")
                    .isEqualToIgnoringWhitespace(gateway.get(path).body());
            assertThat(page.headers().map()).containsKey("content-security-policy");
        });
        assertThat(site.get("/vouchers/999999").expect(200).body()).contains("<title>…</title>", "</html>");
        assertThat(site.get("/previews" + path).body()).isEmpty();
    }

    @Test
    void nginxServesHttpsAndSendsPlainRequestsThere() {
        var secure = "https://127.0.0.1:" + DEPLOYMENT.url("nginx", 8443).getPort();

        assertThat(new Shell(Unpacked.DEPLOY.resolve("compose/https"))
                        .run("curl", "-sSf", "--noproxy", "*", "--cacert", "site.pem", secure + "/api/categories"))
                .contains("Tea");
        assertThat(site.at(DEPLOYMENT.url("nginx", 8082))
                        .get("/orders/1?from=text")
                        .expect(308)
                        .headers()
                        .firstValue("Location"))
                .hasValue("https://127.0.0.1/orders/1?from=text");
    }

    @Test
    void nginxHidesWhatIsInternalAndLeavesRefusalsToTheGateway() {
        site.get("/actuator/prometheus").expect(404);
        site.get("/internal/openapi").expect(404);
        site.get("/assets/missing.js").expect(404);
        buyer.post("/api/me/addresses", "x".repeat(129 * 1024)).expect(413, "TOO_LARGE");
    }

    @Test
    void limitsCountByTheClientsAddressAndNotByWhatItClaims() {
        var clients = IntStream.rangeClosed(1, 6 * Deployment.REQUESTS_PER_ADDRESS)
                .boxed()
                .toList();

        assertThat(Together.each(clients, n -> statusFor("127.0.1." + n, "192.0.2.1")))
                .containsOnly("200");
        assertThat(Together.each(clients, n -> statusFor("127.0.2.1", "192.0.2." + n)))
                .contains("429");
    }

    /** The programs keep running, where the manual restarts them: that would take a minute. */
    @Test
    @Order(Order.DEFAULT + 1)
    void theManualsBackupAndRestoreBringACancelledOrderBack() throws Exception {
        buyer.order(order).expect(200);
        DEPLOYMENT.operate(commandsUnder("Back up"));
        buyer.post("/api/orders/" + order + "/cancel").expect(200);

        DEPLOYMENT.operate(commandsUnder("Restore"));

        assertThat(Unpacked.directory("operator").resolve("backup.sql"))
                .content()
                .contains("SOURCE_LOG_POS=");
        buyer.order(order).expect(401);
        assertThat(logIn("2").order(order).expect(200).text("status")).isEqualTo("UNPAID");
        logIn("3").claim(voucher).expect(409, "SOLD_OUT");
    }

    @Test
    @Order(Order.DEFAULT + 2)
    void withoutAGatewayNginxAnswersWithATraceIdAndLogsNoQuery() throws IOException {
        DEPLOYMENT.kill("gateway");

        var answer = site.get("/api/users?phone=13912345678").expect(503, "UNAVAILABLE");

        assertThat(site.get("/vouchers/" + voucher).expect(200).body()).contains("<title>…</title>", "</html>");
        var logs = DEPLOYMENT.container("nginx").directory();
        Shell.await()
                .atMost(Duration.ofSeconds(5))
                .until(() -> Files.readString(logs.resolve("out.log")).contains(answer.text("traceId")));
        assertThat(Files.readString(logs.resolve("out.log")) + Files.readString(logs.resolve("err.log")))
                .contains("/api/users")
                .doesNotContain("13912345678");
    }

    private static String commandsUnder(String heading) throws IOException {
        return Pattern.compile("### " + heading + "\n.*?```sh\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Unpacked.ROOT.resolve("docs/operations.md")))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }

    private static String statusFor(String address, String claimed) {
        return Uncheck.get(() -> {
            try (var socket = new Socket(
                    InetAddress.getLoopbackAddress(),
                    DEPLOYMENT.url("nginx", 8080).getPort(),
                    InetAddress.ofLiteral(address),
                    0)) {
                socket.getOutputStream()
                        .write("GET /api/categories HTTP/1.0\r\nHost: shop\r\nX-Forwarded-For: %s\r\n\r\n"
                                .formatted(claimed)
                                .getBytes(UTF_8));
                return new String(socket.getInputStream().readAllBytes(), UTF_8).split(" ", 3)[1];
            }
        });
    }

    /** Outside demo mode a login code would need a text message, so the session is put straight into Redis. */
    private static Client logIn(String caller) throws Exception {
        var token = "live-" + UUID.randomUUID();
        var hash = HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(token.getBytes(UTF_8)));
        DEPLOYMENT.redis("SET", "{session}:" + hash, caller);
        return site.with("Authorization", "Bearer " + token);
    }
}
