package dev.doorbuster.user.sms;

import dev.doorbuster.common.contact.Phone;

/**
 * An SMS provider, as a bean; there is at most one. Each kind of text has a method, because mainland providers send
 * only templates that they have approved. Sending is not idempotent, so a call tries once. One that throws has sent
 * nothing.
 */
public interface Sms {
    enum Outcome {
        SENT,
        /** The request went out and no answer came. */
        UNKNOWN,
        /** The provider is down or busy, and a later try may work. */
        TRY_LATER,
        /** The provider's own limit for this phone. */
        PHONE_LIMIT,
        BAD_NUMBER,
        DAILY_CAP,
        /** Something is wrong with the account, the signature or the template. */
        REFUSED;

        public boolean mayArrive() {
            return this == SENT || this == UNKNOWN;
        }
    }

    Outcome sendLoginCode(Phone to, String code);

    /** Tells a user that a unit from the waiting list of the voucher {@code title} is theirs to pay. */
    Outcome sendWaitlistNotice(Phone to, long orderId, String title);
}
