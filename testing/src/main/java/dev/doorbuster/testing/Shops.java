package dev.doorbuster.testing;

import static java.util.Objects.requireNonNull;

import dev.doorbuster.client.User;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.databind.JsonNode;

/** Stands in for shop-service, as far as it says who may act for a shop. */
public class Shops extends Neighbour {
    public static final String ACCESS = "POST /internal/standings";

    private final Map<String, Map<String, String>> roles = new ConcurrentHashMap<>();

    public Shops() {
        super("shop-service");
        on(ACCESS, call -> call.items().stream().map(this::standing).toList());
    }

    /** Returns the new shop's id. */
    public String open() {
        var shopId = ServiceTest.freshId();
        roles.put(shopId, new ConcurrentHashMap<>());
        return shopId;
    }

    /** A new manager. */
    public User staffOf(String shopId) {
        return staffOf(shopId, "MANAGER");
    }

    /** A new {@code "CASHIER"}, {@code "MANAGER"} or {@code "OWNER"}. */
    public User staffOf(String shopId, String role) {
        return hire(shopId, ServiceTest.buyer(), role);
    }

    /** A new API key. Its {@code id()} is the key's. */
    public User keyOf(String shopId, String role) {
        return hire(shopId, ServiceTest.apiKey(ServiceTest.freshId()), role);
    }

    /** Also changes a role. */
    public User hire(String shopId, User user, String role) {
        requireNonNull(roles.get(shopId)).put(user.id(), role);
        return user;
    }

    public void dismiss(String shopId, User user) {
        requireNonNull(roles.get(shopId)).remove(user.id());
    }

    private Map<String, Object> standing(JsonNode visit) {
        var members = roles.get(visit.required("shopId").asString());
        if (members == null) return Map.of("shopExists", false);
        var caller = visit.required("caller").asString();
        var role = caller.endsWith(":admin") ? "OWNER" : members.get(caller.replace(":key", ""));
        return role == null ? Map.of("shopExists", true) : Map.of("shopExists", true, "role", role);
    }
}
