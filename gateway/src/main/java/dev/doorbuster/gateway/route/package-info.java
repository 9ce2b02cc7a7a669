/** Passes each request that a route matches on to its service. */
@NullMarked
package dev.doorbuster.gateway.route;

import org.jspecify.annotations.NullMarked;
