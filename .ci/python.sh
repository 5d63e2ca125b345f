#!/usr/bin/env bash
# To be sourced. Installs the Python tools and the readers that the tests use from conda-forge, unless an earlier run
# has, and exports PLYKIT_PYTHON: the interpreter that has them. It needs micromamba on the PATH.

python_home=${PLYKIT_PYTHON_HOME:-${XDG_CACHE_HOME:-$HOME/.cache}/plykit-python}
export PLYKIT_PYTHON=$python_home/bin/python

packages=(
  python=3.12 pyarrow python-duckdb pandas polars matplotlib-base chess pyspark=4.1.2 pip pytest ruff mypy
)

if ! grep -qsxF "${packages[*]}" "$python_home/plykit-packages"; then
  micromamba create -y -q -p "$python_home" --override-channels -c conda-forge "${packages[@]}"
  echo "${packages[*]}" >"$python_home/plykit-packages"
fi
