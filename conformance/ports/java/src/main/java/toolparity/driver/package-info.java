/**
 * A toolparity driver for Java: it lets the suite call a port through stdin and stdout.
 *
 * <p>{@code Driver} reads each line as a JSON-RPC {@code Request}, and writes the reply. {@code
 * Host} does what the request asks, and holds the open toolkit. It reaches the port through {@code
 * Implementation}, which finds the port's classes by name with the help of {@code Reflect}.
 *
 * <p>To drive a port of your own, change {@code Implementation}. A driver for a single port needs
 * no reflection. Pass results on unchanged: if the driver corrects one, the suite tests the driver
 * instead of the port.
 */
package toolparity.driver;
