/** Paying for an order, expiring one that is not paid, and sending money back. */
@NullMarked
package dev.doorbuster.order.payment;

import org.jspecify.annotations.NullMarked;
