package toolparity.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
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
    private static final int FAILED = -32000;
    private static final long LAST_CALLS_MS = 500;

    private record Request(Long id, String method, Map<String, Object> params) {}

    private final Gson gson = new GsonBuilder()
            .disableHtmlEscaping()
            .setObjectToNumberStrategy(ToNumberPolicy.LONG_OR_DOUBLE)
            .create();
    private final PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out), false, UTF_8);
    private final Map<Long, Thread> running = new ConcurrentHashMap<>();
    private final Implementation port;
    private volatile List<?> tools = List.of();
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
            Request request = gson.fromJson(line, Request.class);
            if (request == null) {
                continue;
            }
            switch (request.method()) {
                case "cancel" -> running.computeIfPresent((Long) request.params().get("id"), (id, thread) -> {
                    thread.interrupt();
                    return thread;
                });
                case "hello", "open" -> answer(request);
                default -> {
                    Thread thread = new Thread(() -> answer(request));
                    running.put(request.id(), thread);
                    thread.start();
                }
            }
        }
        long deadline = System.currentTimeMillis() + LAST_CALLS_MS;
        for (Thread thread : running.values()) {
            thread.join(Math.max(deadline - System.currentTimeMillis(), 1));
            thread.interrupt();
        }
        close();
    }

    private void answer(Request request) {
        Map<String, Object> reply = new HashMap<>(Map.of("jsonrpc", "2.0", "id", request.id()));
        try {
            reply.put("result", dispatch(request.method(), request.params()));
        } catch (RuntimeException | LinkageError e) {
            reply.put("error", Map.of("code", FAILED, "message", e.getMessage() == null ? e.toString() : e.getMessage()));
        }
        running.remove(request.id());
        byte[] line = (gson.toJson(reply) + "\n").getBytes(UTF_8);
        out.write(line, 0, line.length);
        out.flush();
    }

    private Object dispatch(String method, Map<String, Object> params) {
        switch (method) {
            case "hello":
                return port.hello();
            case "tools":
                return listTools();
            case "call":
                Object tool = tools.stream()
                        .filter(t -> Reflect.call(t, "name").equals(params.get("name")))
                        .findFirst()
                        .orElseThrow(() -> new IllegalArgumentException("no tool " + params.get("name")));
                if (Boolean.TRUE.equals(params.get("cancelled"))) {
                    Thread.currentThread().interrupt();
                }
                return port.execute(tool, params.get("arguments"), (Map<?, ?>) params.get("answer"));
            case "list":
                return Map.of("shells", Reflect.plain(Reflect.call(shells, "list")));
            case "open":
                open((Map<?, ?>) params.get("config"));
                break;
            case "kill":
                Reflect.call(shells, "kill", params.get("id"));
                break;
            case "closeAll":
                Reflect.call(shells, "closeAll");
                break;
            case "close":
                close();
                break;
            default:
                throw new IllegalArgumentException("unknown method " + method);
        }
        return Map.of();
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
        result.put("tools", tools.stream().map(port::describe).toList());
        result.put("shell", shell);
        return result;
    }

    private void close() {
        if (shells != null) {
            Reflect.call(shells, "closeAll");
        }
        shells = null;
        tools = List.of();
    }
}
