package dev.doorbuster.shop.search;

import dev.doorbuster.common.cache.PublicRead;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** The server converts no position. It tells clients which datum to send theirs in. */
@RestController
@Tag(name = "Shops")
class MapController {
    enum Datum {
        /** That of maps of mainland China, such as Amap's and Tencent's. */
        GCJ02,
        /** That of GPS and of a browser's position. */
        WGS84
    }

    /** @param datum the datum of all positions: {@code GCJ02}, as Chinese maps give, or {@code WGS84}, as GPS does */
    @ConfigurationProperties("doorbuster.map")
    record MapSettings(@DefaultValue("GCJ02") Datum datum) {}

    private final MapSettings settings;

    MapController(MapSettings settings) {
        this.settings = settings;
    }

    @GetMapping("/api/map")
    @Operation(summary = "Read the datum of all positions in the API")
    MapSettings getMap(PublicRead read) {
        return read.shared(settings);
    }
}
