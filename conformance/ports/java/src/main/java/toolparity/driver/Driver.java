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
import java.net.MalformedURLException;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Speaks JSON-RPC 2.0 on stdin and stdout, one message a line.
 *
 * <pre>
 * java -jar driver.jar                          the small port in this jar
 * java -jar driver.jar --toolnexus              toolnexus, after mvn -Ptoolnexus package
 * java -jar driver.jar --toolnexus CLASSPATH    a working copy of it, with its dependencies
 * </pre>
 */
public final class Driver {
    /** How long calls may go on after the input has ended. */
    private static final long LAST_CALLS_MS = 500;

    /** These are done before the next line is read. Any other request may block, so it gets a thread. */
    private static final Set<String> IMMEDIATE_METHODS = Set.of("hello", "open", "cancel");

    private static final int EXIT_USAGE = 2;

    private final Gson gson = new GsonBuilder()
            .disableHtmlEscaping()
            .setStrictness(Strictness.STRICT)
            .setObjectToNumberStrategy(ToNumberPolicy.LONG_OR_DOUBLE)
            .create();
    private final PrintStream replies = new PrintStream(new FileOutputStream(FileDescriptor.out), false, UTF_8);
    private final Map<Thread, Request> running = new ConcurrentHashMap<>();
    private final Host host;

    private Driver(Host host) {
        this.host = host;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        System.setOut(System.err); // what a port prints must not be taken for a reply
        Driver driver = new Driver(new Host(choosePort(args)));
        driver.serve(new BufferedReader(new InputStreamReader(System.in, UTF_8)));
        System.exit(0); // without this, a call that never returns would keep the JVM alive
    }

    private static Implementation choosePort(String[] args) throws MalformedURLException {
        if (args.length == 0) {
            return Implementation.own();
        }
        if (!args[0].equals("--toolnexus") || args.length > 2) {
            System.err.println("usage: java -jar driver.jar [--toolnexus [CLASSPATH]]");
            System.exit(EXIT_USAGE);
        }
        String classpath = args.length == 2 ? args[1] : "";
        return Implementation.toolnexus(classpath);
    }

    /** Answers requests until the input ends, and then closes the toolkit. */
    private void serve(BufferedReader requests) throws IOException, InterruptedException {
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            if (!line.isBlank()) {
                handle(line);
            }
        }
        finishRunningRequests();
        host.close();
    }

    private void finishRunningRequests() throws InterruptedException {
        long deadline = System.currentTimeMillis() + LAST_CALLS_MS;
        for (Thread thread : running.keySet()) {
            long remainingMs = deadline - System.currentTimeMillis();
            thread.join(Math.max(remainingMs, 1)); // join(0) would wait for ever
            thread.interrupt();
        }
    }

    private void handle(String line) {
        Request request;
        try {
            request = Request.parse(gson, line);
        } catch (RpcException e) {
            sendError(JsonNull.INSTANCE, e.code(), e.getMessage());
            return;
        }
        if (IMMEDIATE_METHODS.contains(request.method())) {
            answer(request);
        } else {
            answerInNewThread(request);
        }
    }

    private void answerInNewThread(Request request) {
        Thread thread = new Thread(() -> {
            try {
                answer(request);
            } finally {
                running.remove(Thread.currentThread());
            }
        });
        running.put(thread, request);
        thread.start();
    }

    private void answer(Request request) {
        try {
            Object result = dispatch(request.method(), request.namedParams(gson));
            send(request.id(), "result", result);
        } catch (RpcException e) {
            sendError(request.id(), e.code(), e.getMessage());
        } catch (RuntimeException | LinkageError e) { // a LinkageError means that the classpath is incomplete
            sendError(request.id(), RpcException.FAILED, Objects.requireNonNullElse(e.getMessage(), e.toString()));
        }
    }

    private Object dispatch(String method, Map<String, Object> params) {
        return switch (method) {
            case "hello" -> host.hello();
            case "open" -> emptyResultAfter(() -> host.open((Map<?, ?>) params.get("config")));
            case "tools" -> host.listTools();
            case "call" -> host.call(params);
            case "cancel" -> emptyResultAfter(() -> cancel(gson.toJsonTree(params.get("id"))));
            case "list" -> host.listShells();
            case "kill" -> emptyResultAfter(() -> host.kill(params.get("id")));
            case "closeAll" -> emptyResultAfter(host::closeAll);
            case "close" -> emptyResultAfter(host::close);
            default -> throw new RpcException(RpcException.UNKNOWN_METHOD, "unknown method " + method);
        };
    }

    private static Map<String, Object> emptyResultAfter(Runnable work) {
        work.run();
        return Map.of();
    }

    /** A Java port is told to cancel a call by an interrupt of the call's thread. */
    private void cancel(JsonElement id) {
        running.forEach((thread, request) -> {
            if (id.equals(request.id())) {
                thread.interrupt();
            }
        });
    }

    private void sendError(JsonElement id, int code, String message) {
        send(id, "error", Map.of("code", code, "message", message));
    }

    /** Writes a reply, whose key is "result" or "error". */
    private void send(JsonElement id, String key, Object value) {
        if (id == null) {
            return; // a notification gets no reply
        }
        // The outer object is written by hand, because Gson would leave out the id null.
        String text = "{\"jsonrpc\":\"2.0\",\"id\":" + id + ",\"" + key + "\":" + gson.toJson(value) + "}\n";
        byte[] line = text.getBytes(UTF_8);
        replies.write(line, 0, line.length); // in one call, so that the replies of two threads do not mix
        replies.flush();
    }
}
