package dev.doorbuster.common;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The settings that all five programs share.
 *
 * @param secret at least 32 random characters, the same for all five programs. Services refuse a call without it
 * @param demo lets anyone log in as anyone, and adds sample data, play money and a payment sandbox
 */
@ConfigurationProperties("doorbuster")
public record Platform(@DefaultValue("") String secret, boolean demo) {
    private static final int SECRET_LENGTH = 32;

    public Platform {
        if (secret.length() < SECRET_LENGTH) {
            throw new IllegalArgumentException(
                    "Set DOORBUSTER_SECRET to at least %d random characters, the same for every service."
                            .formatted(SECRET_LENGTH));
        }
    }

    @Override
    public String toString() {
        return "Platform[demo=" + demo + "]";
    }
}
