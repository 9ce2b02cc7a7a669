package dev.doorbuster.order.provider;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.StringUtils;

/**
 * Where buyers and providers reach the gateway.
 *
 * @param url the site's public HTTPS address, for providers' callbacks and the gateway's link previews
 */
@ConfigurationProperties("doorbuster.site")
public record Site(@DefaultValue("") String url) {
    public Site {
        url = StringUtils.trimTrailingCharacter(url.strip(), '/');
    }

    public static String orderPath(long orderId) {
        return "/orders/" + orderId;
    }

    Site required() {
        if (!url.matches("https?://[^\\s?#]+")) {
            throw new IllegalArgumentException(
                    "Set DOORBUSTER_SITE_URL to the gateway's public address, such as https://deals.example.com.");
        }
        return this;
    }

    /** The path alone if the site has no address, as in a demo. */
    public String urlOf(String path) {
        return url + path;
    }

    String callbackUrl(Method method) {
        return url + "/api/payment-callbacks/" + method.slug();
    }
}
