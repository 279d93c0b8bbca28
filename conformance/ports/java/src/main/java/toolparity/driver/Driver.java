package toolparity.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.Strictness;
import com.google.gson.ToNumberPolicy;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import toolparity.driver.Request.Refusal;

/**
 * A toolparity driver for Java. It forwards requests and holds no test logic.
 *
 * <pre>
 * java -jar driver.jar                          the small port in this jar
 * java -jar driver.jar --toolnexus              toolnexus, after mvn -Ptoolnexus package
 * java -jar driver.jar --toolnexus CLASSPATH    a working copy of it, with its dependencies
 * </pre>
 */
public final class Driver {
    private static final long LAST_CALLS_MS = 500;

    private final Gson gson = new GsonBuilder()
            .disableHtmlEscaping()
            .setStrictness(Strictness.STRICT)
            .setObjectToNumberStrategy(ToNumberPolicy.LONG_OR_DOUBLE)
            .create();
    private final PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out), false, UTF_8);
    private final Map<Thread, Request> running = new ConcurrentHashMap<>();
    private final Implementation port;
    private volatile List<?> tools; // null while no toolkit is open
    private volatile Object shells;
    private volatile Object shell;

    private Driver(Implementation port) {
        this.port = port;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length > 2 || args.length > 0 && !args[0].equals("--toolnexus")) {
            System.err.println("usage: java -jar driver.jar [--toolnexus [CLASSPATH]]");
            System.exit(2);
        }
        System.setOut(System.err); // what a port prints must not reach the protocol
        new Driver(args.length == 0 ? Implementation.own() : Implementation.toolnexus(args.length > 1 ? args[1] : ""))
                .serve(new BufferedReader(new InputStreamReader(System.in, UTF_8)));
        System.exit(0);
    }

    private void serve(BufferedReader in) throws IOException, InterruptedException {
        for (String line; (line = in.readLine()) != null; ) {
            if (!line.isBlank()) {
                handle(line);
            }
        }
        long deadline = System.currentTimeMillis() + LAST_CALLS_MS;
        for (Thread thread : running.keySet()) {
            thread.join(Math.max(deadline - System.currentTimeMillis(), 1));
            thread.interrupt();
        }
        close();
    }

    private void handle(String line) {
        Request request;
        try {
            request = Request.parse(gson, line);
        } catch (Refusal refusal) {
            refuse(JsonNull.INSTANCE, refusal.code, refusal.getMessage());
            return;
        }
        switch (request.method()) {
            case "hello", "open", "cancel" -> answer(request);
            default -> {
                Thread thread = new Thread(() -> answer(request));
                running.put(thread, request);
                thread.start();
            }
        }
    }

    private void answer(Request request) {
        try {
            reply(request.id(), "result", dispatch(request, request.namedParams(gson)));
        } catch (Refusal refusal) {
            refuse(request.id(), refusal.code, refusal.getMessage());
        } catch (RuntimeException | LinkageError e) {
            refuse(request.id(), Request.FAILED, e.getMessage() == null ? e.toString() : e.getMessage());
        } finally {
            running.remove(Thread.currentThread());
        }
    }

    private void refuse(JsonElement id, int code, String message) {
        reply(id, "error", Map.of("code", code, "message", message));
    }

    private void reply(JsonElement id, String outcome, Object value) {
        if (id == null) {
            return;
        }
        // Gson would leave out an id that is null.
        String text = "{\"jsonrpc\":\"2.0\",\"id\":" + id + ",\"" + outcome + "\":" + gson.toJson(value) + "}\n";
        byte[] line = text.getBytes(UTF_8);
        out.write(line, 0, line.length);
        out.flush();
    }

    private Object dispatch(Request request, Map<String, Object> params) {
        switch (request.method()) {
            case "hello":
                return port.hello();
            case "tools":
                return listTools();
            case "call":
                Object tool = openTools().stream()
                        .filter(t -> Reflect.call(t, "name").equals(params.get("name")))
                        .findFirst()
                        .orElseThrow(() -> new IllegalArgumentException("no tool " + params.get("name")));
                if (Boolean.TRUE.equals(params.get("cancelled"))) {
                    Thread.currentThread().interrupt();
                }
                return port.execute(tool, params.get("arguments"), (Map<?, ?>) params.get("answer"));
            case "list":
                return Map.of("shells", Reflect.plain(Reflect.call(registry(), "list")));
            case "open":
                open((Map<?, ?>) params.get("config"));
                break;
            case "kill":
                Reflect.call(registry(), "kill", params.get("id"));
                break;
            case "closeAll":
                Reflect.call(registry(), "closeAll");
                break;
            case "cancel":
                cancel(gson.toJsonTree(params.get("id")));
                break;
            case "close":
                close();
                break;
            default:
                throw new Refusal(Request.UNKNOWN_METHOD, "unknown method " + request.method());
        }
        return Map.of();
    }

    private void cancel(JsonElement id) {
        running.forEach((thread, request) -> {
            if (id.equals(request.id())) {
                thread.interrupt();
            }
        });
    }

    private List<?> openTools() {
        if (tools == null) {
            throw new IllegalStateException("no toolkit is open; send open first");
        }
        return tools;
    }

    private Object registry() {
        if (shells == null) {
            throw new IllegalStateException("no toolkit is open with background");
        }
        return shells;
    }

    private void open(Map<?, ?> options) {
        Map<Object, Object> config = new HashMap<>(options);
        if (Boolean.TRUE.equals(config.remove("background"))) {
            shells = port.create("BackgroundShells");
            config.put("background", shells);
        }
        tools = port.select(config);
        boolean hasBash = tools.stream().anyMatch(tool -> Reflect.call(tool, "name").equals("bash"));
        shell = hasBash ? port.shell(config) : null;
    }

    private Map<String, Object> listTools() {
        Map<String, Object> result = new HashMap<>();
        result.put("tools", openTools().stream().map(port::describe).toList());
        result.put("shell", shell);
        return result;
    }

    private void close() {
        if (shells != null) {
            Reflect.call(shells, "closeAll");
        }
        shells = null;
        tools = null;
    }
}
