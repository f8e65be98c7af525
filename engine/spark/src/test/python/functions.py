"""Prints what the SQL functions say of each line of a file, and then kills a count that would never end."""
import sys
import threading
import time

from pyspark.sql import SparkSession

spark = SparkSession.builder.getOrCreate()
spark._jvm.org.whydoku.spark.Functions.register(spark._jsparkSession)
spark.read.text(sys.argv[1]).createTempView("list")
query = "select whydoku_rate(value, 'se') r, whydoku_count(value, 2) c, whydoku_canonical(value) f from list"
for row in spark.sql(query).collect():
    print("row", row.r.result or "error", row.c.result or "error", row.f.result or "error")


def count_for_ever():
    try:
        spark.sql("select whydoku_count(repeat('.', 81 + id), 1000000000000000L) from range(0, 1, 1, 1)").collect()
    except Exception:
        print("cancelled")


def running_tasks():
    return sum(each.numRunningTasks() for each in spark.sparkContext._jsc.sc().statusTracker().getExecutorInfos())


while running_tasks():
    time.sleep(0.1)
endless = threading.Thread(target=count_for_ever)
endless.start()
while not running_tasks():
    time.sleep(0.1)
time.sleep(1)  # So that the kill meets the count, and not the start of the task.
spark.sparkContext.cancelAllJobs()
endless.join()
# There is one core, so this runs only once the killed task has stopped.
print("then", spark.range(0, 3, 1, 1).count())
