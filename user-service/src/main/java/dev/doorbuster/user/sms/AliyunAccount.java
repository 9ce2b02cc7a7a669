package dev.doorbuster.user.sms;

import dev.doorbuster.common.provider.Credentials;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param accessKeyId the key of a RAM user that may call {@code SendSms}
 * @param accessKeySecret that key's secret
 * @param signName an approved signature
 * @param loginTemplate the code of an approved verification template with the variable {@code code}
 * @param waitlistTemplate the code of an approved notification template with no variable
 * @param drawTemplate an optional notification template for a draw's winners, in place of the waiting list's
 * @param url Aliyun's host, or a test gateway
 * @param timeout the longest wait for Aliyun's answer
 */
@ConfigurationProperties("doorbuster.aliyun")
record AliyunAccount(
        @DefaultValue("") String accessKeyId,
        @DefaultValue("") String accessKeySecret,
        @DefaultValue("") String signName,
        @DefaultValue("") String loginTemplate,
        @DefaultValue("") String waitlistTemplate,
        @DefaultValue("") String drawTemplate,
        @DefaultValue("https://dysmsapi.aliyuncs.com") URI url,
        @DefaultValue("3s") Duration timeout) {

    boolean isGiven() {
        return Credentials.areGiven(
                "DOORBUSTER_ALIYUN_",
                Map.of(
                        "ACCESS_KEY_ID", accessKeyId,
                        "ACCESS_KEY_SECRET", accessKeySecret,
                        "SIGN_NAME", signName,
                        "LOGIN_TEMPLATE", loginTemplate,
                        "WAITLIST_TEMPLATE", waitlistTemplate));
    }

    @Override
    public String toString() {
        return "AliyunAccount[" + signName + "]";
    }
}
