package dev.doorbuster.user.address;

import static dev.doorbuster.user.address.AddressMapper.owned;

import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.contact.Phones;
import dev.doorbuster.common.id.Ids;
import dev.doorbuster.common.idempotency.Idempotency;
import dev.doorbuster.common.idempotency.IdempotencyKey;
import dev.doorbuster.common.json.Id;
import dev.doorbuster.common.page.Page;
import dev.doorbuster.common.page.Paging;
import dev.doorbuster.common.problem.Problem;
import dev.doorbuster.user.account.Accounts;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** A user's saved addresses. */
@RestController
@Tag(name = "Addresses")
class AddressController {
    /** @param perUser the most addresses that a user may save */
    @ConfigurationProperties("doorbuster.addresses")
    record Settings(@DefaultValue("20") int perUser) {}

    /** The stored answer names its user, so that it can be erased with them. */
    record Saved(@Id long userId, Address address) {}

    private final AddressMapper mapper;
    private final Addresses addresses;
    private final Accounts accounts;
    private final Phones phones;
    private final Ids ids;
    private final Idempotency idempotency;
    private final Settings settings;

    AddressController(
            AddressMapper mapper,
            Addresses addresses,
            Accounts accounts,
            Phones phones,
            Ids ids,
            Idempotency idempotency,
            Settings settings) {
        this.mapper = mapper;
        this.addresses = addresses;
        this.accounts = accounts;
        this.phones = phones;
        this.ids = ids;
        this.idempotency = idempotency;
        this.settings = settings;
    }

    @GetMapping("/api/me/addresses")
    @Operation(summary = "List your addresses, newest first")
    Page<Address> listAddresses(Caller caller, @Valid Paging paging) {
        return addresses.of(caller.userId(), paging);
    }

    @PostMapping("/api/me/addresses")
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Save an address")
    Address saveAddress(Caller caller, @Nullable IdempotencyKey key, @Valid @RequestBody Receiver receiver) {
        var address = addressOf(ids.next(), caller, receiver);
        var saved = idempotency.of(key, receiver, Saved.class).once(() -> {
            // So that racing saves count one after the other, and none follows a deletion.
            var _ = accounts.lock(caller.userId()).orElseThrow(Problem::unauthenticated);
            if (mapper.countOf(caller.userId()) >= settings.perUser()) {
                throw Problem.conflict(
                        "TOO_MANY_ADDRESSES", "You can save " + settings.perUser() + " addresses. Delete one first.");
            }
            mapper.insert(address);
            return new Saved(caller.userId(), address);
        });
        return saved.address();
    }

    @PutMapping("/api/me/addresses/{id}")
    @Operation(summary = "Replace an address")
    Address replaceAddress(Caller caller, @PathVariable long id, @Valid @RequestBody Receiver receiver) {
        var address = addressOf(id, caller, receiver);
        if (mapper.update(address, owned(caller.userId(), id)) == 0) {
            throw notFound();
        }
        return address;
    }

    @DeleteMapping("/api/me/addresses/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Delete an address")
    void deleteAddress(Caller caller, @PathVariable long id) {
        if (mapper.delete(owned(caller.userId(), id)) == 0) {
            throw notFound();
        }
    }

    @GetMapping("/internal/users/{userId}/addresses/{id}")
    Address forCheckout(@PathVariable long userId, @PathVariable long id) {
        return Optional.ofNullable(mapper.selectOne(owned(userId, id))).orElseThrow(AddressController::notFound);
    }

    private Address addressOf(long id, Caller owner, Receiver receiver) {
        return new Address(
                id,
                owner.userId(),
                receiver.name(),
                phones.contact("phone", receiver.phone()),
                receiver.province(),
                receiver.city(),
                receiver.district(),
                receiver.address(),
                receiver.postCode());
    }

    private static Problem notFound() {
        return Problem.notFound("address");
    }
}
