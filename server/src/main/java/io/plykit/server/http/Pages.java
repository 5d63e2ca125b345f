package io.plykit.server.http;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.plykit.server.play.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.CRC32;

/** The page, the API's description and Swagger UI, all from the class path. */
public final class Pages {
    @SuppressWarnings("ArrayRecordComponent")
    private record File(byte[] bytes, String tag) {}

    private static final String RESOURCES = "/io/plykit/server/";
    private static final String OWN = RESOURCES + "page/";
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self';"
            + " base-uri 'none'; form-action 'none'; frame-ancestors 'none'; img-src 'self'";
    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "svg", "image/svg+xml",
            "json", "application/json");

    private final Map<String, File> files = new ConcurrentHashMap<>();
    private final String index;
    private final String description;

    /** The game service's page. */
    public Pages() {
        this("page/index.html", "openapi.json");
    }

    /** Another server's page and OpenAPI document, each named from this module's folder of resources. */
    public Pages(String index, String description) {
        this.index = RESOURCES + index;
        this.description = RESOURCES + description;
    }

    public void register(RoutesConfig routes) {
        // With this, no script of the page can turn a string into markup.
        String strict = POLICY + "; require-trusted-types-for 'script'";
        routes.get("/", context -> send(context.header("Content-Security-Policy", strict), index));
        routes.get(
                "/page/<name>", context -> send(context, OWN + name(context, "([a-z-]+/){0,2}[a-z-]+\\.(js|css|svg)")));
        routes.get("/api/openapi.json", context -> send(context, description));
        routes.get("/api/docs", this::sendApiPage);
        String swagger = "/META-INF/resources/webjars/swagger-ui/" + swaggerVersion() + "/";
        routes.get(
                "/swagger/{name}",
                context -> send(context, swagger + name(context, "swagger-ui(\\.css|-bundle\\.js)")));
    }

    private void sendApiPage(Context context) {
        // The page's addresses are relative, so it works only without the slash.
        if (context.path().endsWith("/")) {
            context.status(301).header("Location", "../docs");
        } else {
            send(context.header("Content-Security-Policy", POLICY + " data:"), OWN + "api-docs/api.html");
        }
    }

    private static String swaggerVersion() {
        var properties = new Properties();
        try (InputStream in = open("/META-INF/maven/org.webjars/swagger-ui/pom.properties")) {
            properties.load(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return properties.getProperty("version");
    }

    private static String name(Context context, String pattern) {
        String name = context.pathParam("name");
        if (!name.matches(pattern)) {
            throw missing();
        }
        return name;
    }

    private void send(Context context, String resource) {
        File file = files.computeIfAbsent(resource, Pages::load);
        context.header("Cache-Control", "no-cache").header("ETag", file.tag());
        context.header("Referrer-Policy", "no-referrer");
        // A proxy that compresses puts W/ before the tag.
        if (String.valueOf(context.header("If-None-Match")).contains(file.tag())) {
            context.status(304);
        } else {
            String type = TYPES.getOrDefault(resource.substring(resource.lastIndexOf('.') + 1), "text/plain");
            Reply.shared(context, type, file.bytes());
        }
    }

    private static File load(String resource) {
        try (InputStream in = open(resource)) {
            byte[] bytes = in.readAllBytes();
            var checksum = new CRC32();
            checksum.update(bytes);
            return new File(bytes, "\"" + bytes.length + "-" + Long.toHexString(checksum.getValue()) + "\"");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static InputStream open(String resource) {
        InputStream in = Pages.class.getResourceAsStream(resource);
        if (in == null) {
            throw missing();
        }
        return in;
    }

    private static Refusal missing() {
        return new Refusal(404, "There is no such file.");
    }
}
