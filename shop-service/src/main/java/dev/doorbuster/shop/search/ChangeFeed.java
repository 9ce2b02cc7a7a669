package dev.doorbuster.shop.search;

import dev.doorbuster.common.batch.Batcher;
import dev.doorbuster.common.job.BackgroundJobs;
import dev.doorbuster.shop.category.Categories;
import dev.doorbuster.shop.search.ChangeMapper.Change;
import dev.doorbuster.shop.shop.Shop;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.stereotype.Component;

/**
 * Keeps this replica's directory in step with MySQL (P7). Revisions commit in order, so reading on from the last one
 * seen skips no change, however late it commits and however long this replica was cut off.
 */
@Component
class ChangeFeed implements SmartInitializingSingleton {
    /**
     * @param fresh how long after the start of a read a search needs no other; part of the 2 s of P7
     * @param patience how long a search waits for a read, before MySQL counts as away
     * @param poll how often changes are read while nobody searches
     * @param rows how many changed shops are read at once
     * @param waiting the queue of searches that wait for a read
     */
    @ConfigurationProperties("doorbuster.search")
    record Settings(
            @DefaultValue("400ms") Duration fresh,
            @DefaultValue("2s") Duration patience,
            @DefaultValue("10s") Duration poll,
            @DefaultValue("2000") int rows,
            @DefaultValue Batcher.Bounds waiting) {}

    private final ChangeMapper mapper;
    private final Categories categories;
    private final Directory directory;
    private final Settings settings;

    /** Runs one read at a time, for all who asked before it began. */
    private final Batcher<String, Boolean, Boolean> reads;

    private Change seen = new Change(-1, 0);
    private volatile long readAtNanos;
    private volatile boolean cutOff;

    ChangeFeed(
            ChangeMapper mapper, Categories categories, Directory directory, Settings settings, BackgroundJobs jobs) {
        this.mapper = mapper;
        this.categories = categories;
        this.directory = directory;
        this.settings = settings;
        this.reads = new Batcher<>(settings.waiting(), (_, askers) -> {
            read();
            return askers;
        });
        jobs.every(settings.poll(), "shop-changes", () -> {
            catchUp();
            return false;
        });
    }

    /** The replica takes no request before it has every shop. */
    @Override
    public void afterSingletonsInstantiated() {
        read();
    }

    /** Returns once the directory holds all that was committed before the call. */
    void catchUp() {
        reads.await("shops", true);
    }

    /** Catches up unless that was done just now. While MySQL is away, searches go on with the shops that are known. */
    void keepUp() {
        if (System.nanoTime() - readAtNanos <= settings.fresh().toNanos()) {
            return;
        }
        var read = reads.submit("shops", true).exceptionally(_ -> false);
        long patience = settings.patience().toMillis();
        if (!cutOff
                && !read.completeOnTimeout(false, patience, TimeUnit.MILLISECONDS)
                        .join()) {
            cutOff = true;
        }
    }

    private void read() {
        long began = System.nanoTime();
        var shops = new ArrayList<Shop>();
        var last = seen;
        List<Change> changes;
        do {
            changes = mapper.after(last, settings.rows());
            if (!changes.isEmpty()) {
                shops.addAll(mapper.selectByIds(changes.stream().map(Change::id).toList()));
                last = changes.getLast();
            }
        } while (changes.size() == settings.rows());
        directory.putAll(shops, categories.names()); // Read last, so that no shop has a category that they lack.
        seen = last;
        readAtNanos = began;
        cutOff = false;
    }
}
