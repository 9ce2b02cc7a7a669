package dev.doorbuster.shop.shop;

import dev.doorbuster.shop.column.JsonColumn;
import org.apache.ibatis.type.MappedTypes;
import org.springframework.stereotype.Component;

/** Reads the column that MySQL computes from a shop's tally. */
@Component
@MappedTypes(Rating.class)
class RatingColumn extends JsonColumn {
    RatingColumn() {
        super(Rating.class);
    }
}
