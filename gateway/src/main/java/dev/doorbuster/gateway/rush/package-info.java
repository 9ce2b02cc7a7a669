/** Sends calls to their services in batches while they come in a rush. */
@NullMarked
package dev.doorbuster.gateway.rush;

import org.jspecify.annotations.NullMarked;
