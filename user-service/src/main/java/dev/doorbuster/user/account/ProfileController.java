package dev.doorbuster.user.account;

import dev.doorbuster.common.batch.Answer;
import dev.doorbuster.common.batch.Forwarded;
import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.common.rush.Rush;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Users")
class ProfileController {
    record ProfileChange(@Size(min = 1, max = 32) @Nullable String nickname) {}

    private final Accounts accounts;
    private final AccountMapper mapper;
    private final Rush rush;

    ProfileController(Accounts accounts, AccountMapper mapper, Rush rush) {
        this.accounts = accounts;
        this.mapper = mapper;
        this.rush = rush;
    }

    @GetMapping("/api/me")
    @Operation(summary = "Read your profile")
    Profile readProfile(Caller caller) {
        return accounts.profileOf(accounts.find(caller.userId()).orElseThrow(Problem::unauthenticated), caller);
    }

    @PostMapping("/internal/rush/profiles")
    List<Optional<Answer>> readProfiles(@RequestBody List<Forwarded> batch) {
        return rush.answer(batch, HttpStatus.OK, call -> readProfile(call.caller()));
    }

    @PatchMapping("/api/me")
    @Operation(summary = "Change your nickname")
    Profile changeProfile(Caller caller, @Valid @RequestBody ProfileChange change) {
        if (change.nickname() != null) {
            mapper.rename(caller.userId(), change.nickname());
        }
        return readProfile(caller);
    }
}
