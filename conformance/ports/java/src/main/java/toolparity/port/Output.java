package toolparity.port;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** A command's unread output: the first quarter of a limit and the latest rest. Not thread-safe. */
final class Output {
    record Text(String text, long dropped) {}

    private final int limit;
    private byte[] data = {};
    private int size;
    private long dropped;

    Output(int limit) {
        this.limit = Math.min(Math.max(limit, 16), 1 << 29);
    }

    void write(byte[] bytes, int offset, int length) {
        if (size + length > data.length) {
            data = Arrays.copyOf(data, Math.max(size + length, 2 * data.length));
        }
        System.arraycopy(bytes, offset, data, size, length);
        size += length;
        if (size > 2 * limit) { // trimming in bulk keeps a flood linear
            trim();
        }
    }

    private void trim() {
        int head = limit / 4;
        int excess = size - limit;
        if (excess > 0) {
            System.arraycopy(data, head + excess, data, head, limit - head);
            size = limit;
            dropped += excess;
        }
    }

    /** Returns and frees the text. Unless it is the last, an incomplete character stays behind. */
    Text take(boolean last) {
        trim();
        int end = last ? size : wholeUpTo(size);
        Text taken = new Text(new String(data, 0, end, UTF_8), 0);
        if (dropped > 0) {
            int headEnd = wholeUpTo(limit / 4);
            int tail = limit / 4;
            while (tail < limit / 4 + 3 && isContinuation(data[tail])) {
                tail++;
            }
            long lost = dropped + tail - headEnd;
            String marker = "\n[... " + lost + " bytes dropped ...]\n";
            taken = new Text(new String(data, 0, headEnd, UTF_8) + marker + new String(data, tail, end - tail, UTF_8), lost);
        }
        data = Arrays.copyOfRange(data, end, size);
        size = data.length;
        dropped = 0;
        return taken;
    }

    /** Returns where the last whole character before end stops. */
    private int wholeUpTo(int end) {
        for (int start = end - 1; start >= Math.max(end - 3, 0); start--) {
            if (!isContinuation(data[start])) {
                int length = Integer.numberOfLeadingZeros(~(data[start] << 24));
                return length <= 4 && start + length > end ? start : end;
            }
        }
        return end;
    }

    private static boolean isContinuation(byte b) {
        return (b & 0xC0) == 0x80;
    }
}
