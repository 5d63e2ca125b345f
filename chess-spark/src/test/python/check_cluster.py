"""Runs the data source's jar in PySpark, with two executor processes: the manual, known searches, packing, a retry."""

import argparse
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pyspark
from pyspark.sql import SparkSession, functions

ROOT = Path(__file__).resolve().parents[4]
PLYKIT = ROOT / "cli/target/plykit/plykit/bin/plykit"
SWITCHES = {"--either-color"}


def start_spark():
    (jar,) = ROOT.glob("chess-spark/target/chess-spark-*[0-9].jar")
    os.environ.update(
        SPARK_HOME=pyspark.__path__[0], SPARK_SCALA_VERSION="2.13", SPARK_LOCAL_IP="127.0.0.1",
        PYSPARK_PYTHON=sys.executable, PYSPARK_SUBMIT_ARGS=shlex.join(["--jars", str(jar), "pyspark-shell"]),
    )
    quick_start = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"
    spark = (
        SparkSession.builder.master("local-cluster[2,1,1024]")
        .config("spark.ui.enabled", False)
        .config("spark.ui.showConsoleProgress", False)
        .config("spark.driver.host", "127.0.0.1")
        .config("spark.driver.bindAddress", "127.0.0.1")
        .config("spark.driver.extraJavaOptions", quick_start)
        .config("spark.executor.extraJavaOptions", quick_start)
        .config("spark.scheduler.minRegisteredResourcesRatio", 1)
        .config("spark.scheduler.maxRegisteredResourcesWaitingTime", "300s")
        .config("spark.sql.shuffle.partitions", 2)
        .config("spark.sql.files.maxPartitionBytes", "64k")
        .getOrCreate()
    )
    spark.sparkContext.setLogLevel("ERROR")
    return spark


def plykit(*arguments):
    return subprocess.run([PLYKIT, *arguments], check=True, stdout=subprocess.PIPE).stdout


def prepare_files(dev):
    """The files that the manual's examples read. The tournament games are packed at a level with several blocks."""
    Path("games").mkdir()
    Path("dumps").mkdir()
    for name in "otb", "online", "online-clocks", "chesscom", "chess960":
        level = "fast" if name == "chesscom" else "indexed"
        plykit("pack", dev / f"{name}.pgn", "-o", f"games/{name}.plyz", "--level", level)
    plykit("find", dev / "online-clocks.pgn", "-o", "dumps/october.pgn.zst")


def check_manual(spark):
    examples = re.findall(r"```python\n(.*?)```", (ROOT / "docs/spark.md").read_text(), re.S)
    assert examples
    names = {"spark": spark}
    for example in examples:
        exec(example, names)
    dump = spark.read.format("plyz").load("dumps/*.pgn.zst")
    assert games_in(spark.read.format("plyz").load("packed")) == games_in(dump)


def check_replacing_a_table_by_its_own_games(spark):
    """It works only if the session has found the jar's extension."""
    spark.table("october").limit(7).write.format("plyz").mode("overwrite").saveAsTable("october")
    assert spark.table("october").count() == 7
    Path("numbers.csv").write_text("game\n2\n3\n")
    assert spark.read.format("plyz").option("games-from", "numbers.csv").load("games/otb.plyz").count() == 2


def games_in(table):
    return Counter(bytes(row["bytes"]) for row in table.select("bytes").collect())


def options_of(arguments):
    """The filters of one search, as sets of options. An option can be given once, so a repeat starts another set."""
    sets, words = [{}], iter(shlex.split(arguments))
    for flag in words:
        name, value = flag[2:], "true" if flag in SWITCHES else next(words)
        if name in sets[-1]:
            sets.append({})
        sets[-1][name] = value
    return sets


def check_search(spark, line):
    file, command, arguments, count, first = line.split("\t")
    archive = f"games/{Path(file).stem}.plyz"
    sets = options_of(arguments)

    def read(options):
        return spark.read.format("plyz").options(**options).load(archive)

    games = sorted(set.intersection(*({row.game for row in read(each).select("game").collect()} for each in sets)))
    assert len(games) == int(count), (line, len(games))
    if command == "find":
        assert games[:3] == [int(result.split(":")[0]) for result in first.split()], (line, games[:3])
        return
    replies = read({**sets[0], "per": "ply", "at-match": "true"}).select("san", "Result").collect()
    for move in first.split():
        san, *counts = move.split(":")
        results = Counter(row.Result for row in replies if row.san == san)
        found = [results.total(), results["1-0"], results["1/2-1/2"], results["0-1"]]
        assert found == [int(each) for each in counts], (line, found)


def check_packing_with_a_retry(spark, dev):
    source = spark.read.format("plyz").load(str(dev / "online.pgn"))
    marker = Path("has-failed").resolve()

    def fail_once(rows):
        for count, row in enumerate(rows):
            if count == 2000 and not marker.exists():
                marker.touch()
                raise RuntimeError("this task fails on purpose")
            yield row

    games = source.select("bytes").repartition(2)
    spark.sparkContext.setLogLevel("OFF")
    games.rdd.mapPartitions(fail_once).toDF(games.schema).write.format("plyz").save("retried")
    assert marker.exists()
    parts = sorted(Path("retried").rglob("*.plyz"))
    assert len(parts) == 2, parts
    unpacked = b"".join(plykit("unpack", part, "-o", "-") for part in parts)
    assert Counter(unpacked.split(b"[Event ")) == Counter((dev / "online.pgn").read_bytes().split(b"[Event "))


def check_many_tasks(spark, dev):
    plykit("pack", dev / "otb.pgn", "-o", "otb.plyz")
    archive = spark.read.format("plyz").load("otb.plyz")
    assert archive.select(functions.spark_partition_id()).distinct().count() > 1
    text = spark.read.format("plyz").load(str(dev / "otb.pgn"))
    columns = ["game", "plies", "WhiteElo", "bytes"]
    assert archive.select(columns).collect() == text.select(columns).collect()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with games/dev and searches.tsv")
    data = parser.parse_args().data.resolve()
    dev = data / "games/dev"
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(2) as pool:
        os.chdir(folder)
        files = pool.submit(prepare_files, dev)
        with start_spark() as spark:
            files.result()
            check_manual(spark)
            check_replacing_a_table_by_its_own_games(spark)
            print("the manual's examples run", flush=True)
            searches = (data / "searches.tsv").read_text().splitlines()
            list(pool.map(lambda line: check_search(spark, line), searches))
            print(len(searches), "searches have their answers", flush=True)
            check_many_tasks(spark, dev)
            check_packing_with_a_retry(spark, dev)
            executors = spark.sparkContext._jsc.sc().statusTracker().getExecutorInfos()
            assert len(executors) == 3, "there should be the driver and two executors"
            print("packing loses and doubles nothing, though a task failed")


if __name__ == "__main__":
    main()
