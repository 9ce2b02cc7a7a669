package dev.doorbuster.voucher.voucher;

import dev.doorbuster.common.problem.Problem;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A flash voucher's window, counts and rules of entry. {@code stock - remaining} units are held by live claims, {@code
 * waiting} buyers stand in line, and {@code seq} numbers the last claim.
 *
 * @param tickets numbers the last buyer who joined the line
 * @param entries how many tickets take part in the draw, once that is fixed
 * @param drawn whether the draw has put the line in order
 * @param lastAccountId the newest account made before {@code accountsBefore}, once that is known
 * @param anyOutOfTries whether some buyer has used up their tries
 */
public record Sale(
        long voucherId,
        Instant startsAt,
        Instant endsAt,
        int stock,
        int remaining,
        int waiting,
        long seq,
        long tickets,
        boolean draw,
        @Nullable Integer entries,
        boolean drawn,
        @Nullable Instant accountsBefore,
        @Nullable Long lastAccountId,
        boolean anyOutOfTries) {

    /** One that nobody has entered yet. */
    public static Sale fresh(
            long voucherId,
            Instant startsAt,
            Instant endsAt,
            int stock,
            boolean draw,
            @Nullable Instant accountsBefore) {
        return new Sale(
                voucherId, startsAt, endsAt, stock, stock, 0, 0, 0, draw, null, false, accountsBefore, null, false);
    }

    /** The refusal of a call that needs a sale, on an ordinary voucher. */
    public static Problem missing() {
        return Problem.conflict(
                "NOT_A_FLASH_SALE", "This is an ordinary voucher, with no stock to claim. Order it directly.");
    }

    /** The units that a newcomer may take. The rest belong to the waiting list, which nobody can jump. */
    public int free() {
        return Math.max(0, remaining - waiting);
    }

    /** No unit goes to anybody while this holds (P12). */
    public boolean awaitsDraw() {
        return draw && !drawn;
    }

    /** Whether a buyer who joins at {@code now} takes part in a draw. */
    public boolean takesEntriesAt(Instant now) {
        return draw && entries == null && now.isBefore(startsAt);
    }

    /** Until {@code accountsBefore} has come, every account is old enough. */
    public boolean needsLastAccountAt(Instant now) {
        return accountsBefore != null && lastAccountId == null && !now.isBefore(accountsBefore);
    }

    /** Whether anybody has ever claimed a unit or joined the line. */
    boolean isEntered() {
        return seq > 0 || tickets > 0;
    }
}
