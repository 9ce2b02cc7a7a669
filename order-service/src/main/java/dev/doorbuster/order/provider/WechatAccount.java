package dev.doorbuster.order.provider;

import dev.doorbuster.common.provider.Credentials;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The configuration processor finds a description by its prefix, so {@code publicKey}'s must come before its id's.
 *
 * @param appId an app that is bound to the merchant
 * @param merchantId the merchant's number
 * @param certificateSerial the serial number of the merchant's API certificate
 * @param privateKey the key of the merchant's certificate: the text of {@code apiclient_key.pem}
 * @param publicKey WeChat Pay's public key (微信支付公钥)
 * @param publicKeyId the {@code PUB_KEY_ID_…} of WeChat Pay's public key
 * @param apiKey the APIv3 key, of 32 characters
 * @param products any of {@code NATIVE}, {@code H5} and {@code JSAPI}; by default {@code NATIVE}
 * @param appSecret the app's AppSecret, which only {@code JSAPI} needs
 * @param oauthUrl the host of WeChat's OAuth step, which order-service must reach for {@code JSAPI}
 * @param url WeChat Pay's host, or its backup host
 * @param timeout the longest wait for WeChat Pay's answer
 */
@ConfigurationProperties("doorbuster.wechat")
record WechatAccount(
        @DefaultValue("") String appId,
        @DefaultValue("") String merchantId,
        @DefaultValue("") String certificateSerial,
        @DefaultValue("") String privateKey,
        @DefaultValue("") String publicKeyId,
        @DefaultValue("") String publicKey,
        @DefaultValue("") String apiKey,
        @DefaultValue Set<Product> products,
        @DefaultValue("") String appSecret,
        @DefaultValue("https://api.weixin.qq.com") URI oauthUrl,
        @DefaultValue("https://api.mch.weixin.qq.com") URI url,
        @DefaultValue("3s") Duration timeout) {

    private static final int API_KEY_LENGTH = 32;

    WechatAccount {
        products = Product.switchedOn(products, Product.NATIVE);
    }

    boolean isGiven() {
        if (products.contains(Product.JSAPI) && appSecret.isBlank()) {
            throw new IllegalArgumentException("Set DOORBUSTER_WECHAT_APP_SECRET, which JSAPI needs.");
        }
        if (!apiKey.isBlank() && apiKey.length() != API_KEY_LENGTH) {
            throw new IllegalArgumentException("Set DOORBUSTER_WECHAT_API_KEY to the 32 characters of the APIv3 key.");
        }
        return Credentials.areGiven(
                "DOORBUSTER_WECHAT_",
                Map.of(
                        "APP_ID", appId,
                        "MERCHANT_ID", merchantId,
                        "CERTIFICATE_SERIAL", certificateSerial,
                        "PRIVATE_KEY", privateKey,
                        "PUBLIC_KEY_ID", publicKeyId,
                        "PUBLIC_KEY", publicKey,
                        "API_KEY", apiKey));
    }

    @Override
    public String toString() {
        return "WechatAccount[" + merchantId + "]";
    }
}
