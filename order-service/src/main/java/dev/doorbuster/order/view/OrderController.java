package dev.doorbuster.order.view;

import dev.doorbuster.common.batch.Answer;
import dev.doorbuster.common.batch.Forwarded;
import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.page.Page;
import dev.doorbuster.common.page.Paging;
import dev.doorbuster.common.rush.Rush;
import dev.doorbuster.order.move.OrderLocks;
import dev.doorbuster.order.order.Order;
import dev.doorbuster.order.order.OrderMapper;
import dev.doorbuster.order.order.Status;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Orders")
class OrderController {
    private final OrderViews views;
    private final OrderLookup lookup;
    private final History history;
    private final OrderLocks locks;
    private final OrderMapper mapper;
    private final Rush rush;

    OrderController(
            OrderViews views, OrderLookup lookup, History history, OrderLocks locks, OrderMapper mapper, Rush rush) {
        this.rush = rush;
        this.views = views;
        this.lookup = lookup;
        this.history = history;
        this.locks = locks;
        this.mapper = mapper;
    }

    @Operation(summary = "My orders, newest first")
    @GetMapping("/api/orders")
    Page<OrderView> listOrders(
            Caller caller, @RequestParam(required = false) @Nullable Status status, @Valid Paging paging) {
        return views.of(
                paging.page(mapper.ofBuyer(caller.userId(), status, paging.before(), paging.rows()), Order::id),
                caller);
    }

    @Operation(summary = "An order of mine or of my shop")
    @GetMapping("/api/orders/{id}")
    OrderView getOrder(Caller caller, @PathVariable long id) {
        return views.of(lookup.forReader(caller, id), caller);
    }

    @PostMapping("/internal/rush/reads")
    List<Optional<Answer>> getOrders(@RequestBody List<Forwarded> batch) {
        return rush.answer(batch, HttpStatus.OK, call -> getOrder(call.caller(), call.id()));
    }

    @Operation(summary = "What has happened to an order of mine or of my shop, oldest first")
    @GetMapping("/api/orders/{id}/events")
    Page<History.Entry> listOrderEvents(Caller caller, @PathVariable long id, @Valid Paging paging) {
        return history.of(lookup.forReader(caller, id), paging);
    }

    @Operation(summary = "Take a finished order out of my list; the shop keeps it")
    @DeleteMapping("/api/orders/{id}")
    OrderView hideOrder(Caller caller, @PathVariable long id) {
        return views.of(locks.change(lookup.forBuyer(caller, id).id(), this::hide), caller);
    }

    private Order hide(Order locked) {
        if (!locked.status().isFinished()) {
            throw locked.cannotBe("hidden");
        }
        mapper.setHidden(locked.id(), true);
        return locked;
    }
}
