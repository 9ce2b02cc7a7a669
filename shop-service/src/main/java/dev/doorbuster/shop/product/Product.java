package dev.doorbuster.shop.product;

import org.jspecify.annotations.Nullable;

record Product(
        long id,
        long shopId,
        String name,
        @Nullable String subtitle,
        @Nullable String description,
        @Nullable String image,
        @Nullable Long originalPriceCents,
        Status status) {
    enum Status {
        LISTED,
        DELISTED
    }
}
