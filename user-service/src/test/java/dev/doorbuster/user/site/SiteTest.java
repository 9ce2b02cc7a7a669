package dev.doorbuster.user.site;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.client.Answer;
import dev.doorbuster.client.Api;
import dev.doorbuster.common.page.Paging;
import dev.doorbuster.testing.ActivityLog;
import dev.doorbuster.user.UserServiceTest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class SiteTest extends UserServiceTest {
    private static final String SITE = "/api/site";

    @AfterEach
    void forgetTheSite() {
        mysql.sql("DELETE FROM site").update();
        redis(redis -> {
            redis.keys("*site*").forEach(redis::del);
            return true;
        });
    }

    @Test
    void anAdminSetsTheSiteAndEverybodyReadsItAsTyped() {
        var settings = Map.of(
                "name", "<b>好券</b>😀",
                "logo", "https://example.com/logo.png",
                "supportContact", "400-000-0000",
                "icpNumber", "示例ICP备1号",
                "terms", "一、\n  <script>x</script>",
                "privacyNotice", "隐".repeat(20_000));
        assertThat(site().text("icpNumber")).isEqualTo("示例ICP备00000000号");
        buyer().put(SITE, settings).expect(403);

        admin().put(SITE, settings).expect(200);

        var site = site();
        settings.forEach((field, value) -> assertThat(site.text(field)).isEqualTo(value));
        assertThat(site.header("Cache-Control")).contains("public");
        assertThat(internal().get("/internal/site-pictures").text("0")).isEqualTo(settings.get("logo"));
        assertThat(anyone().uncached().get(SITE + "?brief").json().propertyNames())
                .containsExactlyInAnyOrder("name", "logo", "supportContact", "icpNumber", "termsVersion");

        admin().put(SITE, Map.of("name", "Bare", "terms", " ")).expect(200);
        assertThat(site().json().propertyNames()).containsExactly("name");
        assertThat(ActivityLog.about("0").getLast().at("/changes/name"))
                .hasToString("{\"from\":\"<b>好券</b>😀\",\"to\":\"Bare\"}");
    }

    @Test
    void aLogoThatCouldRunAScriptIsRefused() {
        var refusal = admin().put(SITE, Map.of("name", "Site", "logo", "javascript:alert(1)"));

        assertThat(refusal.expect(400).text("errors/0/code")).isEqualTo("NOT_AN_IMAGE_URL");
    }

    @Test
    @Tag("slow")
    void itIsReadWhileRedisIsDownAndCachedAgainAfterwards() {
        admin().put(SITE, Map.of("name", "Still here")).expect(200);

        withRedisFrozen(() -> assertThat(site().text("name")).isEqualTo("Still here"));

        redis(commands -> commands.del("{cache:site}:0"));
        await().untilAsserted(() -> {
            site();
            String cached = redis(commands -> commands.get("{cache:site}:0"));
            assertThat(cached).contains("Still here");
        });
    }

    @Test
    @Tag("slow")
    void theDemosMadeUpValuesEndWithIt() {
        assertThat(site().json().has("icpNumber")).isTrue();

        try (var live = startReplica(Map.of("doorbuster.demo", "false"))) {
            assertThat(anyone().at(live.url()).get(SITE).body()).isEqualTo("{\"name\":\"Doorbuster\"}");
        }
    }

    @Test
    void theVersionChangesWithTheTextsAlone() {
        var version = publish("One", "a", "b");

        assertThat(publish("Two", "a", "b")).isEqualTo(version);
        assertThat(List.of(version, publish("Two", "b", "a"), publish("Two", "ab", ""), publish("Two", "a", "c")))
                .doesNotHaveDuplicates();
    }

    @Test
    void aLoginRecordsItsConsentAndAnOutdatedOneCostsNoCode() {
        var phone = Api.freshPhone();
        var first = publish("Site", "First terms", "Notice");
        var before = clock.instant();
        var user = agree(phone, code(phone), first).expect(201).text("user/id");
        var second = publish("Site", "Second terms", "Notice");
        clock.advance(Duration.ofSeconds(1));
        logIn(phone);
        clock.advance(Duration.ofSeconds(1));

        var code = code(phone);
        agree(phone, code, first).expect(409, "TERMS_CHANGED");
        agree(phone, code, second).expect(201);
        agree(phone, code(phone), second).expect(201);

        var consents = bean(Consents.class)
                .of(Long.parseLong(user), new Paging(null, null))
                .items();
        assertThat(consents.stream().map(each -> List.of(each.termsVersion(), each.agreed(), each.terms())))
                .containsExactly(
                        List.of(first, true, "First terms"),
                        List.of(second, false, "Second terms"),
                        List.of(second, true, "Second terms"));
        assertThat(consents.getFirst().at()).isBetween(before.minusMillis(1), clock.instant());
    }

    private static Answer site() {
        return anyone().uncached().get(SITE).expect(200);
    }

    private static String publish(String name, String terms, String notice) {
        return admin().put(SITE, Map.of("name", name, "terms", terms, "privacyNotice", notice))
                .expect(200)
                .text("termsVersion");
    }

    private static Answer agree(String phone, String code, String version) {
        return anyone().post("/api/sessions", Map.of("phone", phone, "code", code, "termsVersion", version));
    }
}
