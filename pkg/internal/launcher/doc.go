// Package launcher starts every process of the library, and stops a process
// together with all that it started. docs/processes.md gives the rules that a
// user can rely on.
//
// # Terms
//
//   - A job is a started command and every process that descends from it.
//   - The leader is the job's first process, usually a shell. It leads a new
//     session and a new process group, and its pid is the id of both.
//   - A member is any living process of a job.
//   - An escapee is a member that has left the group, as setsid does.
//   - The marker is an environment variable that a job's processes inherit.
//   - To reap a process is to collect its exit status. From then on the system
//     may give its pid to an unrelated process, which we must never signal.
//   - A pidfd is a Linux descriptor for one process. Unlike a pid, it never
//     comes to mean another.
//
// # The life of a job
//
// [Supervisor.Start] opens the pipes and starts the leader (job.go). One
// goroutine waits for the leader (child.go), and another copies the output to
// a [Sink] (output.go). When both are done, the command's OnEnd is called.
// Children of the leader may live on, so the [Supervisor] keeps the job on its
// list until the group is empty too (supervisor.go).
//
// [Job.Stop] sends SIGTERM to the group and to each escapee, waits, and sends
// SIGKILL to what is left (stop.go). Only Linux can find escapees
// (members_linux.go). Every signal passes one check first (signal.go).
//
// A host that is killed cannot stop anything. For that case each supervisor
// keeps a small shell running, the guardian, which stops the jobs when the host
// is gone (guardian.go).
//
// [Supervisor.Run] does all of this in one call, for a helper program (run.go).
//
// # Systems
//
// The code above is the same everywhere. What differs is behind the backend
// interface (backend.go), which is implemented for Linux, for the other Unix
// systems, and for systems that cannot run jobs.
package launcher
