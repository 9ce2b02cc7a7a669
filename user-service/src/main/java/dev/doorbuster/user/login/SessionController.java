package dev.doorbuster.user.login;

import dev.doorbuster.common.batch.Answer;
import dev.doorbuster.common.batch.Forwarded;
import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.caller.Handover;
import dev.doorbuster.common.contact.Phones;
import dev.doorbuster.common.idempotency.IdempotencyKey;
import dev.doorbuster.common.rush.Rush;
import dev.doorbuster.user.account.Accounts;
import dev.doorbuster.user.device.Devices;
import dev.doorbuster.user.device.Session;
import dev.doorbuster.user.site.Consents;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Users")
class SessionController {
    record Login(
            @NotBlank String phone,
            @NotBlank @Size(max = 32) String code,
            @Size(max = 64) @Nullable String termsVersion) {}

    record Renewal(@NotBlank @Size(max = 256) String renewalToken) {}

    private final Phones phones;
    private final LoginCodes codes;
    private final Accounts accounts;
    private final Consents consents;
    private final Devices devices;
    private final Rush rush;

    SessionController(
            Phones phones, LoginCodes codes, Accounts accounts, Consents consents, Devices devices, Rush rush) {
        this.phones = phones;
        this.codes = codes;
        this.accounts = accounts;
        this.consents = consents;
        this.devices = devices;
        this.rush = rush;
    }

    @PostMapping("/api/sessions")
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Log in with a code; the first login makes the account")
    Session logIn(
            @Nullable IdempotencyKey key,
            @Valid @RequestBody Login login,
            @Parameter(hidden = true) @RequestHeader(Handover.ADDRESS) String clientAddress,
            @Parameter(hidden = true) @RequestHeader(HttpHeaders.USER_AGENT) @Nullable String userAgent) {
        var phone = phones.mobile(login.phone());
        consents.requireCurrent(login.termsVersion());
        var known = accounts.find(phone); // First, so that with MySQL down the code is still good for a retry.
        var useId = codes.redeem(phone, login.code(), clientAddress, key);
        var account = known.orElseGet(() -> accounts.create(phone));
        consents.record(account.id(), login.termsVersion());
        // Redis holds neither the key nor the random part, so nobody who reads it can make the tokens.
        return devices.logIn(account, useId + " " + (key == null ? UUID.randomUUID() : key.value()), userAgent);
    }

    @PostMapping("/api/session-renewals")
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Trade a renewal token for a new session and the next renewal token; safe to send twice")
    Session renewSession(@Valid @RequestBody Renewal renewal) {
        return devices.renew(renewal.renewalToken());
    }

    @PostMapping("/internal/rush/renewals")
    List<Optional<Answer>> renewSessions(@RequestBody List<Forwarded> batch) {
        return rush.answer(batch, HttpStatus.CREATED, call -> renewSession(call.body(Renewal.class)));
    }

    @DeleteMapping("/api/sessions/current")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Log this device out")
    void logOut(
            Caller caller, @Parameter(hidden = true) @RequestHeader(HttpHeaders.AUTHORIZATION) String authorization) {
        devices.logOut(caller.userId(), authorization);
    }
}
