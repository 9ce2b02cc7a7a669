/** The benchmark: loads Doorbuster, and its yardsticks in turn with it, checks every answer and compares them. */
@NullMarked
package dev.doorbuster.bench;

import org.jspecify.annotations.NullMarked;
