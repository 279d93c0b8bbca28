# Stops a host's jobs when the host dies.
#   $1     the name of the jobs' marker variable; empty without a usable /proc
#   $2     a clock tick before which no job was started
#   stdin  a line dismisses the guardian; end of file means the host is gone
#   fd 3   the grace in seconds, then a line for each job
trap '' HUP INT QUIT TERM
read -r _ && exit 0

marker=$1 since=$2 groups= sessions= pipes=
read -r grace <&3
while read -r id reaped hunted pipe born; do
	[ "${id:-0}" -gt 1 ] || continue
	[ "$hunted" = true ] && pipes="$pipes $pipe:$born"
	# Once the shell is reaped, a process with its id means the id was reused.
	[ "$reaped" = true ] && kill -s 0 "$id" && continue
	kill -s 0 -- "-$id" || continue
	groups="$groups $id"
	[ "$hunted" = true ] && sessions="$sessions${sessions:+|}$id"
done <&3

# Prints "PID TICK" for each process that is a job's if it started after TICK.
suspects() {
	{
		grep -lsF "$marker=" /proc/[0-9]*/environ
		[ -z "$sessions" ] || grep -lsE "\) . [0-9]+ [0-9]+ ($sessions) [^)]*\$" /proc/[0-9]*/stat
	} | sed "s|^/proc/\([0-9]*\)/.*|\1 $since|"
	[ -z "$pipes" ] || ls -lq /proc/[0-9]*/fd/ /dev/null | awk -v pipes="$pipes" '
		BEGIN { n = split(pipes, p, /[ :]/); for (i = 2; i < n; i += 2) born["pipe:[" p[i] "]"] = p[i + 1] }
		/^\/proc\/[0-9]+\/fd\/?:$/ { split($0, path, "/"); pid = path[3] }
		/^l.w/ && $(NF - 1) == "->" && ($NF in born) { print pid, born[$NF] }'
}

# Prints the living processes of the jobs that are outside their groups.
escapees() {
	[ -n "$marker" ] || return 0
	suspects | sort -un | while read -r pid tick; do
		[ "$pid" -gt 1 ] && read -r stat <"/proc/$pid/stat" || continue
		set -- ${stat##*) }
		case "$groups " in *" $3 "*) continue ;; esac
		[ "$1" != Z ] && [ "${20}" -ge "$tick" ] && echo "$pid"
	done
}

# Signals all that is left, and fails if nothing is. A group that has emptied
# is dropped at once, before its id can be reused.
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
while signal_all CONT && kill -s 0 "$timer"; do
	sleep 0.05 || sleep 1
done
kill -s 0 "$timer" && kill -s KILL "$timer"
for _ in 1 2 3 4 5; do
	signal_all KILL || break
done
