package dev.doorbuster.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Gatherers.windowFixed;

import io.lettuce.core.RedisClient;
import io.lettuce.core.ScriptOutputType;
import io.lettuce.core.api.sync.RedisCommands;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.UnaryOperator;

/** Logs buyers in by the thousand, straight in a system's Redis, and out again when closed. */
final class Sessions implements AutoCloseable {
    private static final int BATCH = 1_000;
    private static final int TOKEN_BYTES = 24;

    private final SecureRandom random = new SecureRandom();
    private final List<String> keys = new ArrayList<>();
    private final RedisClient client;
    private final RedisCommands<String, String> redis;
    private final UnaryOperator<String> keyOfToken;
    private final String script;

    /** @param store a Lua statement that stores the session of {@code user} under {@code key} */
    Sessions(String redisUri, UnaryOperator<String> keyOfToken, String store) {
        this.client = RedisClient.create(redisUri);
        this.redis = client.connect().sync();
        this.keyOfToken = keyOfToken;
        // Every system keeps an idle session for 30 minutes.
        this.script = "for i, key in ipairs(KEYS) do local user = ARGV[i]; %s; redis.call('EXPIRE', key, 1800) end"
                .formatted(store);
    }

    static String sha256(String token) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(token.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    RedisCommands<String, String> redis() {
        return redis;
    }

    /** Returns a token for each user. */
    List<String> open(List<String> users) {
        var tokens = new ArrayList<String>();
        for (var batch : users.stream().gather(windowFixed(BATCH)).toList()) {
            var newTokens = batch.stream().map(this::tokenOf).toList();
            var newKeys = newTokens.stream().map(keyOfToken).toList();
            redis.eval(script, ScriptOutputType.VALUE, newKeys.toArray(String[]::new), batch.toArray(String[]::new));
            tokens.addAll(newTokens);
            keys.addAll(newKeys);
        }
        return tokens;
    }

    /** As a real one, it ends in the id of a device, here the user's own number. */
    private String tokenOf(String user) {
        var bytes = new byte[TOKEN_BYTES];
        random.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes) + "." + user;
    }

    @Override
    public void close() {
        try (client) {
            keys.stream().gather(windowFixed(BATCH)).forEach(batch -> redis.del(batch.toArray(String[]::new)));
        }
    }
}
