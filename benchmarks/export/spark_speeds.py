"""Times the data source in one Spark session with one core, on the files that SparkSpeeds puts in the working folder."""

import os
import statistics
import sys
import time
from pathlib import Path

from pyspark.sql import SparkSession

COUNTS_TO_WARM_UP, COUNTS = 12, 11


def seconds(job):
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def time_counts(spark):
    """The two take turns, so that neither is the warmer."""
    tables = {kind: spark.read.format(kind).load(f"all.{kind}") for kind in ("plyz", "parquet")}

    def count(kind):
        return dict(tables[kind].groupBy("ECO").count().collect())

    assert count("plyz") == count("parquet")
    print("figure games", sum(count("plyz").values()))
    times = {kind: [] for kind in tables}
    for _ in range(COUNTS_TO_WARM_UP + COUNTS):
        for kind in tables:
            times[kind].append(seconds(lambda: count(kind)))
    for kind in tables:
        print(f"figure count-{kind}", statistics.median(times[kind][COUNTS_TO_WARM_UP:]))


def time_packing(spark, level):
    """The whole job of the manual, with its reading and its shuffle. The first run warms up."""
    dump = spark.read.format("plyz").load("dump.pgn").select("bytes").repartition(2)
    write = dump.write.format("plyz").option("level", level).mode("overwrite")
    write.save("packed")
    print(f"figure pack-{level}", seconds(lambda: write.save("packed")))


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
        time_counts(spark)
        for level in "fast", "indexed":
            time_packing(spark, level)


main()
