"""Times the data source in one Spark session with one core, on the files that SparkSpeeds puts in the working folder."""

import os
import statistics
import sys
import time
from pathlib import Path

from pyspark.sql import SparkSession

COUNTS_TO_WARM_UP, COUNTS = 5, 5
GAMES_TO_WARM_UP = "1-20000,111000-113000"


def seconds(job):
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def time_counts(spark, tag):
    """The two take turns, so that neither is the warmer."""
    tables = {kind: spark.read.format(kind).load(kind) for kind in ("plyz", "parquet")}

    def count(kind):
        return dict(tables[kind].groupBy(tag).count().collect())

    counts = count("plyz")
    assert counts == count("parquet")
    print("figure games", sum(counts.values()))
    times = {kind: [] for kind in tables}
    for _ in range(COUNTS_TO_WARM_UP + COUNTS):
        for kind in tables:
            times[kind].append(seconds(lambda: count(kind)))
    for kind in tables:
        print(f"figure {tag}-{kind}", statistics.median(times[kind][COUNTS_TO_WARM_UP:]))


def time_packing(spark, level):
    """The whole job of the manual, with its reading and its shuffle, after one on some games with and without clocks."""

    def pack(**filters):
        dump = spark.read.format("plyz").options(**filters).load("dump.pgn").select("bytes").repartition(2)
        dump.write.format("plyz").option("level", level).mode("overwrite").save("packed")

    pack(games=GAMES_TO_WARM_UP)
    print(f"figure pack-{level}", seconds(pack))


def main():
    (jar,) = Path(sys.argv[1]).glob("chess-spark/target/chess-spark-*[0-9].jar")
    os.environ["SPARK_LOCAL_IP"] = "127.0.0.1"
    session = (
        SparkSession.builder.master("local[1]")
        .config("spark.jars", str(jar))
        .config("spark.ui.enabled", False)
        .config("spark.ui.showConsoleProgress", False)
        .config("spark.driver.host", "127.0.0.1")
        .config("spark.sql.shuffle.partitions", 1)
    )
    with session.getOrCreate() as spark:
        for tag in "ECO", "WhiteElo":
            time_counts(spark, tag)
        for level in "fast", "indexed":
            time_packing(spark, level)


main()
