package toolparity.port;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/**
 * A command's unread output, kept within a limit. It is not thread-safe.
 *
 * <p>When there is too much, bytes are dropped from the middle. The head keeps the oldest bytes, a
 * quarter of the limit. The tail follows it in the same array, and keeps the newest.
 */
final class Output {
    /** Output that has been read, and how many bytes are missing from its middle. */
    record Taken(String text, long droppedBytes) {}

    private static final int SMALLEST_LIMIT = 16;
    private static final int LARGEST_LIMIT = 512 * 1024 * 1024; // so that twice the limit fits in an array

    /** A character in UTF-8 is one first byte, and up to this many that continue it. */
    private static final int MAX_CONTINUATION_BYTES = 3;

    private final int limit;
    private final int headSize;
    private byte[] data = {};
    private int size;
    private long dropped;

    Output(int limit) {
        this.limit = Math.min(Math.max(limit, SMALLEST_LIMIT), LARGEST_LIMIT);
        this.headSize = this.limit / 4;
    }

    /** Appends the first length bytes. */
    void write(byte[] bytes, int length) {
        if (size + length > data.length) {
            data = Arrays.copyOf(data, Math.max(size + length, 2 * data.length));
        }
        System.arraycopy(bytes, 0, data, size, length);
        size += length;
        // Dropping moves the whole tail, which would be too slow to do on every write.
        if (size > 2 * limit) {
            dropExcess();
        }
    }

    /** Empties the buffer. Unless this is the final read, an unfinished last character stays for the next. */
    Taken take(boolean isFinal) {
        dropExcess();
        int end = isFinal ? size : endOfWholeCharacters(size);
        Taken taken = dropped > 0 ? decodeAroundGap(end) : new Taken(decode(0, end), 0);
        data = Arrays.copyOfRange(data, end, size);
        size = data.length;
        dropped = 0;
        return taken;
    }

    private void dropExcess() {
        int excess = size - limit;
        if (excess > 0) {
            System.arraycopy(data, headSize + excess, data, headSize, limit - headSize);
            size = limit;
            dropped += excess;
        }
    }

    private Taken decodeAroundGap(int end) {
        // The gap may have cut a character at each of its edges. Those pieces count as dropped too.
        int headEnd = endOfWholeCharacters(headSize);
        int tailStart = headSize;
        while (tailStart < headSize + MAX_CONTINUATION_BYTES && isContinuation(data[tailStart])) {
            tailStart++;
        }
        long lost = dropped + tailStart - headEnd;
        String text = decode(0, headEnd) + "\n[... " + lost + " bytes dropped ...]\n" + decode(tailStart, end);
        return new Taken(text, lost);
    }

    private String decode(int start, int end) {
        return new String(data, start, end - start, UTF_8);
    }

    /** Returns end, or the start of the character that end would cut through. */
    private int endOfWholeCharacters(int end) {
        int earliest = Math.max(end - MAX_CONTINUATION_BYTES, 0);
        for (int start = end - 1; start >= earliest; start--) {
            if (!isContinuation(data[start])) {
                boolean isCut = start + characterLength(data[start]) > end;
                return isCut ? start : end;
            }
        }
        return end;
    }

    /** Returns the length in bytes of the character that begins with this byte. An invalid byte stands alone. */
    private static int characterLength(byte first) {
        if ((first & 0b1110_0000) == 0b1100_0000) {
            return 2;
        }
        if ((first & 0b1111_0000) == 0b1110_0000) {
            return 3;
        }
        if ((first & 0b1111_1000) == 0b1111_0000) {
            return 4;
        }
        return 1;
    }

    private static boolean isContinuation(byte b) {
        return (b & 0b1100_0000) == 0b1000_0000;
    }
}
