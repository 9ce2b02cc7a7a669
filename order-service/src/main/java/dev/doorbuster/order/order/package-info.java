/** An order and its states: making it, reading it, moving it and sweeping its deadlines. */
@NullMarked
package dev.doorbuster.order.order;

import org.jspecify.annotations.NullMarked;
