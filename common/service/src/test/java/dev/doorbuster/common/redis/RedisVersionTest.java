package dev.doorbuster.common.redis;

import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNoException;

import org.junit.jupiter.api.Test;
import org.springframework.data.redis.connection.convert.Converters;

class RedisVersionTest {
    @Test
    void sevenAndLaterPass() {
        assertThatNoException().isThrownBy(() -> check("redis_version:7.0.0\r\ngcc_version:4.8.5"));
        assertThatNoException().isThrownBy(() -> check("redis_version:10.2.1"));
    }

    @Test
    void oneOldNodeOfAClusterIsNamed() {
        assertThatIllegalStateException()
                .isThrownBy(() -> check("a.redis_version:8.2.0\r\nb.redis_version:6.2.14"))
                .withMessageContainingAll("7.0 or later", "6.2.14");
    }

    private static void check(String info) {
        RedisVersion.require(Converters.toProperties(info));
    }
}
