package dev.doorbuster.order.books;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.doorbuster.common.caller.Caller;
import dev.doorbuster.common.job.Threads;
import dev.doorbuster.common.page.Period;
import dev.doorbuster.common.problem.Problem;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Large books take longer than the gateway waits. The work then goes on, and a repeat of the request picks it up. */
@RestController
@Tag(name = "Books")
class BooksController {
    private static final Duration PATIENCE = Duration.ofSeconds(8);

    /** Each holds a connection to both databases, and buyers need the rest (P10). */
    private static final int AT_ONCE = 2;

    private final Semaphore places = new Semaphore(AT_ONCE);
    private final Cache<Period, CompletableFuture<Books>> uncollected = Caffeine.newBuilder()
            .expireAfterAccess(Duration.ofMinutes(2))
            .maximumSize(100)
            .build();
    private final Bookkeeper bookkeeper;

    BooksController(Bookkeeper bookkeeper) {
        this.bookkeeper = bookkeeper;
    }

    @Operation(summary = "The platform's sums for a period, and whether the books balance (admin)")
    @GetMapping("/api/admin/books")
    Books getBooks(Caller caller, @Valid Period.Query query) {
        caller.requireAdmin();
        var period = query.period();
        var work = uncollected.get(period, this::start);
        work.handle((_, _) -> true)
                .completeOnTimeout(false, PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
                .join();
        if (!work.isDone()) {
            throw Problem.unavailable("The books are still being added up. Ask again.");
        }
        uncollected.asMap().remove(period, work);
        return work.join();
    }

    private CompletableFuture<Books> start(Period period) {
        if (!places.tryAcquire()) {
            throw Problem.busy();
        }
        return CompletableFuture.supplyAsync(() -> bookkeeper.drawUp(period), Threads.POOL)
                .whenComplete((_, _) -> places.release());
    }
}
