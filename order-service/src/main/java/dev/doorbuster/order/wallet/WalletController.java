package dev.doorbuster.order.wallet;

import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.idempotency.Idempotency;
import dev.doorbuster.common.idempotency.IdempotencyKey;
import dev.doorbuster.common.page.Page;
import dev.doorbuster.common.page.Paging;
import dev.doorbuster.common.problem.Problem;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.util.List;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Wallets")
class WalletController {
    record Wallet(long balanceCents) {}

    record WalletCredit(
            @NotNull @Min(1) @Max(100_000_000_000L) Long amountCents) {}

    @FeignClient("user-service")
    interface UserClient {
        record Account(long id) {}

        @GetMapping("/internal/accounts")
        List<Account> accounts(@RequestParam long ids);
    }

    private final Wallets wallets;
    private final WalletMapper mapper;
    private final UserClient users;
    private final Idempotency idempotency;

    WalletController(Wallets wallets, WalletMapper mapper, UserClient users, Idempotency idempotency) {
        this.wallets = wallets;
        this.mapper = mapper;
        this.users = users;
        this.idempotency = idempotency;
    }

    @Operation(summary = "My balance")
    @GetMapping("/api/wallet")
    Wallet getWallet(Caller caller) {
        return new Wallet(wallets.balance(caller.userId()));
    }

    @Operation(summary = "My wallet's history, newest first")
    @GetMapping("/api/wallet/entries")
    Page<Entry> listWalletEntries(Caller caller, @Valid Paging paging) {
        wallets.balance(caller.userId()); // Opens the wallet, so that its play money is listed.
        return paging.page(mapper.entries(caller.userId(), paging.before(), paging.rows()), Entry::id);
    }

    @Operation(summary = "Credit a user's wallet (admin)")
    @PostMapping("/api/users/{id}/wallet-credits")
    @ResponseStatus(HttpStatus.CREATED)
    Wallet creditWallet(
            Caller caller, IdempotencyKey key, @PathVariable long id, @Valid @RequestBody WalletCredit credit) {
        caller.requireAdmin();
        if (users.accounts(id).isEmpty()) {
            throw Problem.notFound("user");
        }
        return idempotency.of(key, credit, Wallet.class, id).unusedElsewhere().once(() -> {
            wallets.credit(id, credit.amountCents(), caller);
            return new Wallet(wallets.balance(id));
        });
    }
}
