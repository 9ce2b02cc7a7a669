package dev.doorbuster.shop.account;

import java.util.List;
import org.springframework.cloud.openfeign.FeignClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;

/** user-service's accounts. */
@FeignClient(name = "user-service")
public interface Accounts {
    record NewAccount(String phone) {}

    /** Makes the account if the phone has none, so that staff can be added before their first login. */
    @PostMapping("/internal/accounts")
    Account ofPhone(@RequestBody NewAccount account);

    /** Leaves deleted accounts out. */
    @GetMapping("/internal/accounts")
    List<Account> byIds(@RequestParam List<Long> ids);
}
