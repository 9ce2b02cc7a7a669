package dev.doorbuster.order.provider;

import dev.doorbuster.common.provider.Credentials;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param appId an app that signs in key mode with RSA2
 * @param sellerId the account that receives the money (PID, {@code 2088…})
 * @param privateKey the app's private key, in PKCS #8
 * @param publicKey Alipay's public key (支付宝公钥), not the app's
 * @param products any of {@code PAGE} and {@code WAP}; by default {@code PAGE}
 * @param url Alipay's gateway, or a test gateway
 * @param timeout the longest wait for Alipay's answer
 */
@ConfigurationProperties("doorbuster.alipay")
record AlipayAccount(
        @DefaultValue("") String appId,
        @DefaultValue("") String sellerId,
        @DefaultValue("") String privateKey,
        @DefaultValue("") String publicKey,
        @DefaultValue Set<Product> products,

        @DefaultValue("https://openapi.alipay.com/gateway.do")
        URI url,

        @DefaultValue("3s") Duration timeout) {

    AlipayAccount {
        products = Product.switchedOn(products, Product.PAGE);
    }

    boolean isGiven() {
        return Credentials.areGiven(
                "DOORBUSTER_ALIPAY_",
                Map.of("APP_ID", appId, "SELLER_ID", sellerId, "PRIVATE_KEY", privateKey, "PUBLIC_KEY", publicKey));
    }

    @Override
    public String toString() {
        return "AlipayAccount[" + appId + "]";
    }
}
