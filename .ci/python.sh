#!/usr/bin/env bash
# To be sourced. Installs DuckDB, pyarrow, python-chess and PySpark from conda-forge, unless an earlier run has,
# and exports PLYKIT_PYTHON: the interpreter that has them. It needs micromamba on the PATH.

python_home=${PLYKIT_PYTHON_HOME:-${XDG_CACHE_HOME:-$HOME/.cache}/plykit-python}
export PLYKIT_PYTHON=$python_home/bin/python

if ! "$PLYKIT_PYTHON" -c 'import chess, duckdb, pyarrow, pyspark' 2>/dev/null; then
  micromamba create -y -q -p "$python_home" --override-channels -c conda-forge \
    python=3.12 python-duckdb pyarrow chess pyspark=4.1.2
fi
