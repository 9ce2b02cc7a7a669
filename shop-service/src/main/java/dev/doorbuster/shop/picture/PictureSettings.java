package dev.doorbuster.shop.picture;

import java.net.URI;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param perDay how many pictures a user or an API key may upload in a day
 * @param keepUnused how long a picture outlasts its upload, or its last use
 * @param sweepEvery how often unused pictures are looked for
 * @param s3 where pictures lie, if not in MySQL
 */
@ConfigurationProperties("doorbuster.pictures")
record PictureSettings(
        @DefaultValue("300") int perDay,
        @DefaultValue("1d") Duration keepUnused,
        @DefaultValue("1h") Duration sweepEvery,
        @DefaultValue S3 s3) {
    /**
     * @param bucket an existing private bucket of an S3-compatible store. Without one, pictures lie in MySQL
     * @param endpoint the store's URL. Without one, the bucket is Amazon's
     * @param region the bucket's region
     * @param accessKey a key that may list the bucket, and get, put and delete objects
     * @param secretKey that key's secret
     * @param pathStyle puts the bucket in the path and not in the host, as most self-hosted stores need
     */
    record S3(
            @DefaultValue("") String bucket,
            @Nullable URI endpoint,
            @DefaultValue("us-east-1") String region,
            @DefaultValue("") String accessKey,
            @DefaultValue("") String secretKey,
            @DefaultValue("false") boolean pathStyle) {}
}
