package dev.doorbuster.system.fault;

import static dev.doorbuster.system.fault.Rig.await;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.client.Answer;
import dev.doorbuster.client.Client;
import dev.doorbuster.client.Together;
import dev.doorbuster.system.fault.Accounts.Payout;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;

/** An admin who pays a round's shop out up to the present, again and again and at every gateway, while it trades. */
final class Treasurer implements AutoCloseable {
    private static final int BASIS_POINTS = 333;
    private static final Duration REST = Duration.ofMillis(100);

    private final List<Answer> answers = new CopyOnWriteArrayList<>();
    private final List<CompletableFuture<Client>> desks;
    private final Rig rig;
    private final String shopId;
    private volatile boolean stopped;

    Treasurer(Rig rig, String shopId, Pace pace) {
        this.rig = rig;
        this.shopId = shopId;
        asAdmin(admin -> admin.put("/api/shops/" + shopId + "/commission", Map.of("basisPoints", BASIS_POINTS)));
        desks = rig.gateways.stream()
                .map(rig.api.admin()::at)
                .map(desk -> Together.inBackground(() -> payOut(desk, pace)))
                .toList();
    }

    /** Returns once every request has its answer. */
    @Override
    public void close() {
        stopped = true;
        desks.forEach(CompletableFuture::join);
    }

    /** P11, by MySQL's rows and by the platform's own check. */
    void check() {
        var confirmed = answers.stream()
                .filter(answer -> answer.status() == 201)
                .map(paid -> new Payout(
                        Instant.parse(paid.text("from")),
                        Instant.parse(paid.text("until")),
                        paid.number("amountCents")))
                .toList();
        assertThat(answers).map(Answer::status).as("P9 a payout's status").isSubsetOf(201, 401, 409, 503, Answer.NONE);
        assertThat(Accounts.read(rig.mysql, shopId).broken(confirmed)).isEmpty();
        var books = asAdmin(admin -> admin.get("/api/admin/books"));
        assertThat(books.text("balanced")).as("P11 %s", books.body()).isEqualTo("true");
    }

    private Client payOut(Client desk, Pace pace) {
        while (!stopped) {
            answers.add(desk.withKey()
                    .post("/api/shops/" + shopId + "/payouts", Map.of("until", Instant.now(), "reference", "Bank")));
            pace.rest(REST);
        }
        return desk;
    }

    /** A fault may have lost the admin's session. */
    private Answer asAdmin(Function<Client, Answer> request) {
        return await().ignoreExceptions()
                .until(
                        () -> {
                            var answer = request.apply(rig.api.admin());
                            if (answer.status() == 401) rig.api.forgetAdmin();
                            return answer;
                        },
                        answer -> answer.status() == 200);
    }
}
