package dev.marblesmith.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Headless Chromium, driven over WebDriver. The programs are found on PATH, or named by {@code CHROMIUM} and {@code
 * CHROMEDRIVER}; without them the test is skipped.
 */
final class Chromium implements AutoCloseable {
    static final char END = 0xe010;
    static final char HOME = 0xe011;
    static final char LEFT = 0xe012;
    static final char UP = 0xe013;
    static final char RIGHT = 0xe014;
    static final char DOWN = 0xe015;

    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();
    private final Process driver;
    private String address;

    Chromium(Path folder) throws Exception {
        String browser = find("CHROMIUM", "chromium", "chromium-browser", "google-chrome");
        Path log = folder.resolve("chromedriver.log");
        driver = new ProcessBuilder(find("CHROMEDRIVER", "chromedriver"), "--port=0")
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            address = "http://127.0.0.1:" + awaitPort(log) + "/session";
            List<String> flags = new ArrayList<>(List.of(
                    "--headless",
                    "--disable-gpu",
                    "--disable-quic",
                    "--no-first-run",
                    "--disable-background-networking",
                    "--disable-component-update",
                    "--disable-sync",
                    "--disable-dev-shm-usage",
                    "--user-data-dir=" + folder.resolve("profile")));
            if (System.getProperty("user.name").equals("root")) {
                flags.add("--no-sandbox");
            }
            Map<String, Object> wanted = Map.of(
                    "goog:chromeOptions", Map.of("binary", browser, "args", flags),
                    "goog:loggingPrefs", Map.of("browser", "WARNING"));
            address += "/"
                    + post("", Map.of("capabilities", Map.of("alwaysMatch", wanted)))
                            .get("sessionId")
                            .asText();
        } catch (Exception | AssertionError e) {
            stop();
            throw e;
        }
    }

    private static String find(String setting, String... names) {
        Optional<String> found = Optional.ofNullable(System.getenv(setting))
                .or(() -> Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .flatMap(folder -> Stream.of(names).map(name -> Path.of(folder, name)))
                        .filter(Files::isExecutable)
                        .map(Path::toString)
                        .findFirst());
        assumeTrue(found.isPresent(), names[0] + " is not on PATH, and " + setting + " is not set");
        return found.orElseThrow();
    }

    private String awaitPort(Path log) throws Exception {
        for (long waited = 0; driver.isAlive() && waited < PATIENCE.toMillis(); waited += 50) {
            Matcher started = Pattern.compile("successfully on port (\\d+)\\.").matcher(Files.readString(log));
            if (started.find()) {
                return started.group(1);
            }
            Thread.sleep(50);
        }
        throw new AssertionError("chromedriver did not start: " + Files.readString(log));
    }

    private JsonNode send(HttpRequest.Builder request) throws IOException, InterruptedException {
        HttpResponse<String> response =
                http.send(request.timeout(PATIENCE).build(), HttpResponse.BodyHandlers.ofString());
        assertThat(response.statusCode()).as("%s", response.body()).isEqualTo(200);
        return JSON.readTree(response.body()).get("value");
    }

    private JsonNode post(String command, Object body) throws Exception {
        return send(HttpRequest.newBuilder(URI.create(address + command))
                .POST(HttpRequest.BodyPublishers.ofString(JSON.writeValueAsString(body))));
    }

    void open(Path page, String fragment) throws Exception {
        post("/url", Map.of("url", "about:blank"));
        post("/url", Map.of("url", page.toUri() + fragment));
    }

    /** Sets the screen's width, and whether the system is {@code light} or {@code dark}. Marbles do not glide. */
    void screen(int width, String scheme) throws Exception {
        emulate(
                "setDeviceMetricsOverride",
                Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
        emulate(
                "setEmulatedMedia",
                Map.of(
                        "features",
                        List.of(
                                Map.of("name", "prefers-color-scheme", "value", scheme),
                                Map.of("name", "prefers-reduced-motion", "value", "reduce"))));
    }

    private void emulate(String command, Object parameters) throws Exception {
        post("/goog/cdp/execute", Map.of("cmd", "Emulation." + command, "params", parameters));
    }

    private String element(String selector) throws Exception {
        return "/element/"
                + post("/element", Map.of("using", "css selector", "value", selector))
                        .elements()
                        .next()
                        .asText();
    }

    void click(String selector) throws Exception {
        post(element(selector) + "/click", Map.of());
    }

    void type(String selector, String text) throws Exception {
        post(element(selector) + "/value", Map.of("text", text));
    }

    void press(char key) throws Exception {
        List<Object> strokes = List.of(Map.of("type", "keyDown", "value", key), Map.of("type", "keyUp", "value", key));
        post("/actions", Map.of("actions", List.of(Map.of("type", "key", "id", "keys", "actions", strokes))));
    }

    /** The value of an expression in the page, once it has settled if it is a promise. */
    JsonNode evaluate(String expression, Object... arguments) throws Exception {
        return post("/execute/sync", Map.of("script", "return " + expression, "args", List.of(arguments)));
    }

    List<String> texts(String selector) throws Exception {
        List<String> texts = new ArrayList<>();
        evaluate("[...document.querySelectorAll(arguments[0])].map(node => node.textContent)", selector)
                .forEach(text -> texts.add(text.asText()));
        return texts;
    }

    /** The console's errors and warnings since the last call. */
    JsonNode complaints() throws Exception {
        return post("/se/log", Map.of("type", "browser"));
    }

    @Override
    public void close() throws IOException {
        try {
            send(HttpRequest.newBuilder(URI.create(address)).DELETE());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            stop();
        }
    }

    private void stop() {
        driver.descendants().forEach(ProcessHandle::destroyForcibly);
        driver.destroyForcibly().onExit().join();
    }
}
