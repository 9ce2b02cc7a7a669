/** Answers the batches in which the gateway sends a rush of calls. */
@NullMarked
package dev.doorbuster.common.rush;

import org.jspecify.annotations.NullMarked;
