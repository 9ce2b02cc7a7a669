package dev.doorbuster.system.fault;

import dev.doorbuster.client.Answer;
import dev.doorbuster.client.Client;
import dev.doorbuster.client.User;
import java.net.URI;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A user whose session Redis may lose. Half of them then renew it, and the others first try a login. Either may fail halfway. */
final class Person {
    private final User user;
    private volatile String token;
    private String renewalToken;
    private String unusedCode = "";

    Person(User user) {
        this.user = user;
        token = user.token();
        renewalToken = user.renewalToken();
    }

    String id() {
        return user.id();
    }

    Answer send(URI gateway, Function<Client, Answer> request) {
        var used = token;
        var client = user.at(gateway).with("Authorization", used);
        var answer = request.apply(client);
        if (answer.status() == 401) recover(client, used);
        return answer;
    }

    private synchronized void recover(Client client, String lost) {
        if (!token.equals(lost)) return;
        var session = (Long.parseLong(id()) % 2 == 0 ? Optional.<Answer>empty() : logIn(client))
                .orElseGet(() -> client.post("/api/session-renewals", Map.of("renewalToken", renewalToken)));
        if (session.status() != 201) return;
        token = session.text("token");
        renewalToken = session.text("renewalToken");
    }

    /** Empty if it fails. A demo's code comes in the answer, so once that is lost the phone must wait a minute. */
    private Optional<Answer> logIn(Client client) {
        var asked = client.post("/api/login-codes", Map.of("phone", user.phone()));
        if (asked.status() == 202) unusedCode = asked.text("demoCode");
        return Optional.of(client.post("/api/sessions", Map.of("phone", user.phone(), "code", unusedCode)))
                .filter(session -> session.status() == 201);
    }
}
