/**
 * A small port of bash, bash_output and kill_shell, with toolnexus's API for them.
 *
 * <p>{@code BuiltinTools} builds the tools from a config, which {@code Options} reads. A call then
 * passes through these classes:
 *
 * <ol>
 *   <li>{@code CheckedTool} checks the call's arguments.
 *   <li>{@code ShellTools} does the tool's work, and writes its result.
 *   <li>{@code BackgroundShells}, the registry, starts the command through a {@code Relay}.
 *   <li>A {@code Job} follows the command, and collects what it prints in an {@code Output}.
 *   <li>To stop a job, {@code Stopper} signals the processes that {@code Processes} finds.
 * </ol>
 *
 * <p>If the host dies without stopping its jobs, the {@code Guardian} stops them.
 */
package toolparity.port;
