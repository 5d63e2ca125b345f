#!/usr/bin/env bash
# A UCI engine that misbehaves. Its Nth start does what line N of the file "faults" beside it says, and is otherwise
# sound. It notes each start's process id in "starts", and each command in "commands".
cd "$(dirname "$0")" || exit
echo $$ >>starts
fault=$(sed -n "$(wc -l <starts)p" faults)

# The move is legal at the start and after 1. Nf3 Nf6, and the score tells which position it was found for.
line() { echo "info depth 1 score cp $score pv e2e4 e7e5 e1e8 d2d4"; }

while read -r command rest; do
  echo "$command $rest" >>commands
  case $command:$fault in
    uci:mute | stop:deaf) ;;
    uci:*) printf 'id name Stand-in\r\noption name MultiPV type spin\r\nuciok\r\n' ;;
    isready:*) echo readyok ;;
    position:*) score=${rest##* } ;;
    go:dies) exit 1 ;;
    go:hangs)
      sleep 600 &
      echo $! >child
      wait
      ;;
    go:babbles)
      head -c 3000000 /dev/zero
      printf '\n\377\ninfo string score cp 7 pv a2a3\ninfo multipv 2 score cp 99999999999 pv a2a3\n'
      printf 'info multipv 2 score cp 7 lowerbound pv a2a3\ninfo multipv 3 score cp 7 pv a2a5\ninfo multipv 9 score cp 7 pv a2a3\n'
      line
      ;;
    go:*) line ;;
    stop:*)
      line
      echo bestmove e2e4
      line
      ;;
  esac
done
