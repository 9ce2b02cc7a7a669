/** What user-service tells of people. */
@NullMarked
package dev.doorbuster.shop.account;

import org.jspecify.annotations.NullMarked;
