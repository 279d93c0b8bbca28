package toolparity.driver;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import com.google.gson.reflect.TypeToken;
import java.util.Map;

/** A JSON-RPC request. The id is null for a notification, which gets no reply. */
record Request(JsonElement id, String method, JsonElement params) {
    static final int PARSE_ERROR = -32700;
    static final int INVALID_REQUEST = -32600;
    static final int UNKNOWN_METHOD = -32601;
    static final int INVALID_PARAMS = -32602;
    static final int FAILED = -32000;

    /** A JSON-RPC error with a code of its own. */
    static final class Refusal extends RuntimeException {
        private static final long serialVersionUID = 1;

        final int code;

        Refusal(int code, String message) {
            super(message);
            this.code = code;
        }
    }

    static Request parse(Gson gson, String line) {
        JsonElement json;
        try {
            json = gson.fromJson(line, JsonElement.class);
        } catch (JsonParseException e) {
            throw new Refusal(PARSE_ERROR, "not JSON");
        }
        if (!(json instanceof JsonObject request)
                || !new JsonPrimitive("2.0").equals(request.get("jsonrpc"))
                || !(request.get("method") instanceof JsonPrimitive method && method.isString())
                || !isValidId(request.get("id"))) {
            throw new Refusal(INVALID_REQUEST, "not a JSON-RPC 2.0 request");
        }
        return new Request(request.get("id"), method.getAsString(), request.get("params"));
    }

    private static boolean isValidId(JsonElement id) {
        return id == null || id.isJsonNull() || id instanceof JsonPrimitive value && !value.isBoolean();
    }

    Map<String, Object> namedParams(Gson gson) {
        if (params == null) {
            return Map.of();
        }
        if (!params.isJsonObject()) {
            throw new Refusal(INVALID_PARAMS, "params must be an object");
        }
        return gson.fromJson(params, new TypeToken<Map<String, Object>>() {});
    }
}
