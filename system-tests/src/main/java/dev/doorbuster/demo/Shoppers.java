package dev.doorbuster.demo;

import dev.doorbuster.client.Answer;
import dev.doorbuster.client.Api;
import dev.doorbuster.client.Client;
import dev.doorbuster.client.User;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;

/** A steady load on all five programs. Each shopper looks around, cancels their last order and claims again. */
final class Shoppers {
    private static final int COUNT = 8;

    private final List<User> buyers;
    private final String shop;
    private final String sale;
    private final Map<User, String> lastOrders = new ConcurrentHashMap<>();
    private final Set<String> orders = ConcurrentHashMap.newKeySet();
    private final Map<String, User> unseenOrders = new ConcurrentHashMap<>();
    private final Map<URI, Long> answersByGateway = new ConcurrentHashMap<>();
    private final AtomicLong requests = new AtomicLong();
    private final AtomicLong errors = new AtomicLong();
    private volatile List<URI> gateways = List.of();

    Shoppers(Api api, String shop, String sale) {
        this.buyers = api.buyers(COUNT);
        this.shop = shop;
        this.sale = sale;
    }

    Repeated start(Duration pause) {
        return new Repeated(
                pause,
                buyers.stream().<Runnable>map(buyer -> () -> round(buyer)).toList());
    }

    void use(List<URI> gateways) {
        this.gateways = gateways;
    }

    long requests() {
        return requests.get();
    }

    long errors() {
        return errors.get();
    }

    long answersFrom(URI gateway) {
        return answersByGateway.getOrDefault(gateway, 0L);
    }

    /** Fetches the orders that an error kept from their buyers, and returns how many orders there are in all. */
    int confirmOrders() {
        unseenOrders.forEach((order, buyer) -> buyer.order(order).expect(200));
        return orders.size();
    }

    private void round(User buyer) {
        send(buyer, client -> client.get("/api/me"));
        send(buyer, client -> client.uncached().get("/api/shops/" + shop));
        var last = lastOrders.get(buyer);
        if (last != null) send(buyer, client -> client.post("/api/orders/" + last + "/cancel"));

        var claim = send(buyer, client -> client.claim(sale));
        if (!succeeded(claim)) return;
        var order = claim.text("orderId");
        lastOrders.put(buyer, order);
        orders.add(order);
        if (!succeeded(send(buyer, client -> client.order(order)))) unseenOrders.put(order, buyer);
    }

    private Answer send(User buyer, Function<Client, Answer> request) {
        var open = gateways;
        var gateway = open.get(Math.floorMod(requests.incrementAndGet(), open.size()));
        var answer = request.apply(buyer.at(gateway));
        if (succeeded(answer)) {
            answersByGateway.merge(gateway, 1L, Long::sum);
        } else {
            errors.incrementAndGet();
        }
        return answer;
    }

    private static boolean succeeded(Answer answer) {
        return answer.status() / 100 == 2 || answer.code().equals("ALREADY_CLAIMED");
    }
}
