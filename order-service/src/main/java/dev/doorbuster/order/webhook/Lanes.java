package dev.doorbuster.order.webhook;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Bounds the webhooks that a replica sends to at once (P10). Slow ones share half of the lanes, so the rest stay free for
 * those that answer. A shop gains no lanes by deleting and adding webhooks while they hang. Each request holds a thread,
 * so only a few lanes are wide, and the others take one request at a time.
 */
final class Lanes {
    enum Width {
        WIDE,
        NARROW
    }

    private static final int LANES_FOR_A_WIDE_ONE = 8;

    private final Map<Long, Hook> taken = new HashMap<>();
    private final Set<Long> wide = new HashSet<>();
    private final int count;
    private final int perShop;

    Lanes(int count, int perShop) {
        this.count = count;
        this.perShop = perShop;
    }

    /** Empty if the webhook must wait. */
    synchronized Optional<Width> enter(Hook hook) {
        if (taken.size() == count
                || taken.containsKey(hook.id())
                || (hook.slow() && takenBy(Hook::slow) >= count / 2)
                || takenBy(other -> other.shopId() == hook.shopId()) >= perShop) {
            return Optional.empty();
        }
        taken.put(hook.id(), hook);
        if (wide.size() * LANES_FOR_A_WIDE_ONE >= count) {
            return Optional.of(Width.NARROW);
        }
        wide.add(hook.id());
        return Optional.of(Width.WIDE);
    }

    synchronized void leave(Hook hook) {
        taken.remove(hook.id());
        wide.remove(hook.id());
    }

    private long takenBy(Predicate<Hook> kind) {
        return taken.values().stream().filter(kind).count();
    }
}
