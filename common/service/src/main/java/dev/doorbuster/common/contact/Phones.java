package dev.doorbuster.common.contact;

import com.google.i18n.phonenumbers.NumberParseException;
import com.google.i18n.phonenumbers.PhoneNumberUtil;
import com.google.i18n.phonenumbers.PhoneNumberUtil.PhoneNumberFormat;
import com.google.i18n.phonenumbers.PhoneNumberUtil.PhoneNumberType;
import com.google.i18n.phonenumbers.Phonenumber.PhoneNumber;
import dev.doorbuster.common.problem.Flaw;
import dev.doorbuster.common.problem.Problem;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.context.annotation.Configuration;

/** Reads phone numbers as people type them, and shows them as people of the home region expect. */
@Configuration(proxyBeanMethods = false)
@EnableConfigurationProperties(Phones.Settings.class)
public class Phones {
    /** @param region the country of a phone number that has no country code */
    @ConfigurationProperties("doorbuster.phone")
    record Settings(@DefaultValue("CN") String region) {}

    private static final PhoneNumberUtil NUMBERS = PhoneNumberUtil.getInstance();

    /** The library would read letters as keypad digits, and pass over words and extensions. */
    private static final Pattern ONLY_A_NUMBER = Pattern.compile("\\+?\\d{1,20}");

    private static final Pattern WITH_EXTENSION = Pattern.compile(
            "(?<number>.{1,40}?)[,(]?(?:[转轉]?分[机機][号號]?|[转轉]|ext(?:ension)?\\.?|x|[#,\\p{Pd}]):?(?<extension>\\d{1,6})\\)?",
            Pattern.CASE_INSENSITIVE);

    private final String region;
    private final String homePrefix;

    Phones(Settings settings) {
        region = settings.region().strip().toUpperCase(Locale.ROOT);
        if (!NUMBERS.getSupportedRegions().contains(region)) {
            throw new IllegalArgumentException("Set DOORBUSTER_PHONE_REGION to a two-letter region, such as CN.");
        }
        homePrefix = "+" + NUMBERS.getCountryCodeForRegion(region);
    }

    /** Refuses, as a bad {@code phone} field, whatever cannot receive a text. */
    public Phone mobile(String typed) {
        var number = parse(typed).orElseThrow(() -> notANumber("phone"));
        if (!isMobile(number)) {
            throw Problem.invalid("phone", Flaw.Code.NOT_A_MOBILE, "must be a mobile number, which can receive texts");
        }
        return phoneOf(number);
    }

    /**
     * A number for a courier to call, which may be a landline or have an extension, in the form that is shown: at most 40
     * characters. A refusal names {@code field}.
     */
    public String contact(String field, String typed) {
        return parse(typed).map(this::showAny).or(() -> withExtension(typed)).orElseThrow(() -> notANumber(field));
    }

    /** 13800000000 in the home region, E.164 elsewhere. */
    public String show(Phone phone) {
        return phone.e164().startsWith(homePrefix) ? phone.e164().substring(homePrefix.length()) : phone.e164();
    }

    private Optional<String> withExtension(String typed) {
        var parts = WITH_EXTENSION.matcher(Digits.plain(typed));
        if (!parts.matches()) {
            return Optional.empty();
        }
        var extension = (region.equals("CN") ? "转" : " ext. ") + parts.group("extension");
        return parse(parts.group("number")).map(number -> showAny(number) + extension);
    }

    private String showAny(PhoneNumber number) {
        return isMobile(number) ? show(phoneOf(number)) : NUMBERS.formatOutOfCountryCallingNumber(number, region);
    }

    private Optional<PhoneNumber> parse(String typed) {
        var digits = Digits.clean(typed);
        if (!ONLY_A_NUMBER.matcher(digits).matches()) {
            return Optional.empty();
        }
        try {
            return Optional.of(NUMBERS.parse(digits, region)).filter(NUMBERS::isValidNumber);
        } catch (NumberParseException _) {
            return Optional.empty();
        }
    }

    private Problem notANumber(String field) {
        var example = show(phoneOf(NUMBERS.getExampleNumberForType(region, PhoneNumberType.MOBILE)));
        return Problem.invalid(
                field,
                Flaw.Code.NOT_A_PHONE,
                "must be a valid number such as " + example + ", or start with + and its country code");
    }

    /** North American numbers, among others, do not tell which they are. */
    private static boolean isMobile(PhoneNumber number) {
        var type = NUMBERS.getNumberType(number);
        return type == PhoneNumberType.MOBILE || type == PhoneNumberType.FIXED_LINE_OR_MOBILE;
    }

    private static Phone phoneOf(PhoneNumber number) {
        return new Phone(NUMBERS.format(number, PhoneNumberFormat.E164));
    }
}
