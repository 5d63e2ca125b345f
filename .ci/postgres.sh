#!/usr/bin/env bash
# Sourced by .ci/run. Starts a throw-away PostgreSQL cluster on a free loopback port, removes it when
# the shell exits, and exports PLYKIT_TEST_POSTGRES: a JDBC URL whose user may create databases.

postgres_bin=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
postgres_home=$(mktemp -d /tmp/plykit-postgres.XXXXXX)

# PostgreSQL refuses to run as root.
as_cluster_owner() (
  cd "$postgres_home" || exit
  if ((EUID == 0)); then runuser -u postgres -- "$@"; else "$@"; fi
)

stop_postgres() {
  if [[ -f $postgres_home/data/postmaster.pid ]]; then
    as_cluster_owner "$postgres_bin/pg_ctl" -s -D data -m immediate stop || true
  fi
  rm -rf "$postgres_home"
}

start_postgres() {
  local password port
  password=$(od -An -N12 -tx1 /dev/urandom | tr -d ' \n')
  echo "$password" >"$postgres_home/password"
  if ((EUID == 0)); then chown -R postgres "$postgres_home"; fi
  as_cluster_owner "$postgres_bin/initdb" -D data -U plykit -A scram-sha-256 --pwfile password \
    -E UTF8 --locale C.UTF-8 --no-sync >/dev/null
  # The server fails to start on a port that is taken. These lie below the ports of outgoing connections.
  for port in $(shuf -i 20000-32000 -n 5); do
    if as_cluster_owner "$postgres_bin/pg_ctl" -s -D data -l log -o "-h 127.0.0.1 -p $port -k $postgres_home" start; then
      export PLYKIT_TEST_POSTGRES="jdbc:postgresql://127.0.0.1:$port/postgres?user=plykit&password=$password"
      return
    fi
  done
  cat "$postgres_home/log" >&2
  return 1
}

trap stop_postgres EXIT
start_postgres
