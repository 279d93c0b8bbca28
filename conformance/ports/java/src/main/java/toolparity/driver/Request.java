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
    private static final JsonPrimitive VERSION = new JsonPrimitive("2.0");

    /** Reads one line. Throws an RpcException if it is not a request. */
    static Request parse(Gson gson, String line) {
        JsonElement json;
        try {
            json = gson.fromJson(line, JsonElement.class);
        } catch (JsonParseException e) {
            throw new RpcException(RpcException.PARSE_ERROR, "not JSON");
        }
        if (json instanceof JsonObject object && isRequest(object)) {
            return new Request(object.get("id"), object.get("method").getAsString(), object.get("params"));
        }
        throw new RpcException(RpcException.INVALID_REQUEST, "not a JSON-RPC 2.0 request");
    }

    private static boolean isRequest(JsonObject object) {
        boolean hasMethod = object.get("method") instanceof JsonPrimitive method && method.isString();
        return VERSION.equals(object.get("jsonrpc")) && hasMethod && isValidId(object.get("id"));
    }

    private static boolean isValidId(JsonElement id) {
        if (id == null || id.isJsonNull()) {
            return true;
        }
        return id instanceof JsonPrimitive value && (value.isString() || value.isNumber());
    }

    /** Returns the params by name. Throws an RpcException if they are not an object. */
    Map<String, Object> namedParams(Gson gson) {
        if (params == null) {
            return Map.of();
        }
        if (!params.isJsonObject()) {
            throw new RpcException(RpcException.INVALID_PARAMS, "params must be an object");
        }
        return gson.fromJson(params, new TypeToken<Map<String, Object>>() {});
    }
}
