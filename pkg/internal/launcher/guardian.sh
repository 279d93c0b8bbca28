# Stops a host's jobs when the host dies. guardian.go starts it.
#   $1     the name of the jobs' marker variable; empty without a usable /proc
#   $2     a clock tick before which no job was started
#   stdin  a line dismisses the guardian; end of file means the host is gone
#   fd 3   the table of jobs, which guardian_table.go describes
trap '' HUP INT QUIT TERM
read -r _ && exit 0

marker=$1
since=$2
groups=   # the process groups to signal: " ID ID"
sessions= # the sessions to search for escapees: "ID|ID"
pipes=    # each output, with the tick before its job's start: " INODE:TICK INODE:TICK"

read -r grace <&3
while read -r id leader tracks_escapees born outputs; do
	# Skip blank lines, and never take an id that means "everyone" to kill.
	[ "${id:-0}" -gt 1 ] || continue
	if [ "$tracks_escapees" = true ]; then
		for inode in $outputs; do
			pipes="$pipes $inode:$born"
		done
	fi
	# Once the leader is reaped, a process with its id means the id was reused.
	if [ "$leader" = reaped ] && kill -s 0 "$id"; then
		continue
	fi
	# Skip a group that is empty.
	kill -s 0 -- "-$id" || continue
	groups="$groups $id"
	if [ "$tracks_escapees" = true ]; then
		sessions="$sessions${sessions:+|}$id"
	fi
done <&3

# The next two functions print lines of "PID TICK". Each means that the process
# is a job's, provided that it did not start before the tick.

# Prints the processes that have the marker or are in a job's session.
by_marker_or_session() {
	{
		grep -lsF "$marker=" /proc/[0-9]*/environ
		# After the name, a stat file has the state, parent, group and session.
		[ -z "$sessions" ] || grep -lsE "\) . [0-9]+ [0-9]+ ($sessions) [^)]*\$" /proc/[0-9]*/stat
	} | sed "s|^/proc/\([0-9]*\)/.*|\1 $since|"
}

# Prints the processes that can write to a job's output. With /dev/null as one
# more operand, ls heads each folder with its path even if there is only one.
by_output() {
	[ -n "$pipes" ] || return 0
	ls -lq /proc/[0-9]*/fd/ /dev/null | awk -v pipes="$pipes" '
		BEGIN {
			n = split(pipes, part, /[ :]/)
			for (i = 2; i < n; i += 2) born["pipe:[" part[i] "]"] = part[i + 1]
		}
		# A heading, such as "/proc/4711/fd/:".
		/^\/proc\/[0-9]+\/fd\/?:$/ { split($0, path, "/"); pid = path[3] }
		# A descriptor open for writing, such as "l-wx------ ... 1 -> pipe:[88231]".
		/^l.w/ && $(NF - 1) == "->" && ($NF in born) { print pid, born[$NF] }'
}

# Prints the living processes of the jobs that are outside their groups.
escapees() {
	[ -n "$marker" ] || return 0
	{
		by_marker_or_session
		by_output
	} | sort -un | while read -r pid tick; do
		[ "$pid" -gt 1 ] || continue
		read -r stat <"/proc/$pid/stat" || continue
		set -- ${stat##*) } # the fields after the name
		state=$1
		group=$3
		started=${20}
		case "$groups " in *" $group "*) continue ;; esac
		if [ "$state" != Z ] && [ "$started" -ge "$tick" ]; then
			echo "$pid"
		fi
	done
}

# Sends the signal $1 to all that is left, and fails if nothing is. A group that
# has emptied is dropped at once, before its id can be reused.
signal_all() {
	left=
	for id in $groups; do
		kill -s "$1" -- "-$id" && left="$left $id"
	done
	groups=$left
	for pid in $(escapees); do
		kill -s "$1" "$pid" && left="$left $pid"
	done
	[ -n "$left" ]
}

sleep "$grace" &
timer=$!
signal_all TERM
# Wait until all is gone or the grace is over. CONT wakes a suspended process, and
# tells whether anything is left.
while signal_all CONT && kill -s 0 "$timer"; do
	sleep 0.05 || sleep 1 # not every sleep takes fractions
done
kill -s 0 "$timer" && kill -s KILL "$timer"
# A process may fork just before it is killed, so try several times.
for _ in 1 2 3 4 5; do
	signal_all KILL || break
done
