# For each bundled crash case: `rename` replaces words in its scripts, `sql` is a query with columns
# in place of the case's literals, and `dataFrame` is the same query through the DataFrame API.
# `candidate` lists the variants whose trace cannot identify the case.
aggregate-left-of-in-subquery:
  rename: {amount: total, due: owed, payments: receipts, invoices: bills}
  dataFrame: |
    spark.range(5, 6).toDF("owed").createOrReplaceTempView("bills");
    return spark.range(2, 4).toDF("total").agg(expr("sum(total) IN (SELECT owed FROM bills)"));
avro-array-of-dates-class-cast: {rename: {"2024": "2028"}}
avro-array-of-maps-equals-throws: {rename: {tea: coffee}}
avro-byte-array-default-rejected: {rename: {marker: checksum, Message: Packet}}
avro-fast-reader-java-class-cast: {rename: {BigDecimal: BigInteger, "19.90": "1990"}}
bit-count-boolean-codegen:
  sql: SELECT bit_count(stock > 0) FROM range(2) AS shelves(stock)
  dataFrame: return spark.range(2).toDF("stock").select(bit_count(col("stock").gt(0)));
conv-min-long-binary:
  sql: SELECT conv(CAST(-9223372036854775808L + serial AS STRING), 10, -2) FROM range(1) AS parts(serial)
  dataFrame: return spark.range(1).toDF("serial").select(conv(col("serial").plus(Long.MIN_VALUE).cast("string"), 10, -2));
corr-constant-column-ansi:
  rename: {price: rate, sold: volume, days: weeks}
  dataFrame: return spark.range(3).select(lit(3).as("rate"), col("id").as("volume")).agg(corr("rate", "volume"));
  candidate: [dataFrame]
except-all-then-count:
  rename: {item: sku, ordered: bought}
  dataFrame: return spark.range(5).toDF("sku").exceptAll(spark.range(2).toDF("sku")).groupBy().count();
  candidate: [rename, dataFrame]
group-by-literal-map-lookup:
  rename: {code: region, depots: stores}
  dataFrame: |
    spark.range(1).select(lit("n").as("region")).write().saveAsTable("stores");
    return spark.table("stores")
        .groupBy(map(lit("n"), lit("north")).apply(col("region")))
        .agg(map(lit("n"), lit("north")).apply(col("region")));
iceberg-upper-bound-lone-surrogate: {rename: {id: ab}, candidate: [rename]}
inline-null-struct:
  version: 3.0.0
  rename: {x: width, y: height}
  dataFrame: return spark.range(5, 6).toDF("n").selectExpr("inline(array(named_struct('width', n, 'height', n + 1), NULL))");
  candidate: [rename, dataFrame]
lead-ignore-nulls-past-end:
  rename: {day: week, visits: calls}
  dataFrame: return spark.range(2).toDF("week").select(lead(col("week"), 9, null, true).over(Window.orderBy("week")));
orc-convert-empty-arrays-crash: {rename: {"array<int>": "array<smallint>"}}
orc-convert-growing-batch-crash: {rename: {"array<int>": "array<smallint>"}, candidate: [rename]}
orc-convert-long-array-crash: {rename: {"array<int>": "array<smallint>"}, candidate: [rename]}
orc-repeating-vector: {rename: {status: phase, invoices: bills}}
parquet-byte-stream-split-null: {rename: {reading: pressure, readings: pressures}}
parquet-column-index-all-null-crash: {rename: {discount: rebate}}
parquet-delta-prefix-crosses-pages: {rename: {reference: label, invoice: receipt}}
parquet-prefix-filter-case:
  rename: {CITY: TOWN, city: town, offices: shops}
  dataFrame: |
    String path = context.tmp().resolve("shops").toString();
    spark.range(1).select(lit("Oslo").as("TOWN")).write().parquet(path);
    return spark.read().schema("town STRING").parquet(path).filter(col("town").startsWith("Os"));
parquet-split-size: {rename: {id: serial, orders: parts}, candidate: [rename]}
pivot-duplicate-values:
  conf: {spark.sql.ansi.enabled: true}
  rename: {shop: store, product: article, amount: total, sales: receipts}
  dataFrame: |
    return spark.sql("SELECT * FROM VALUES (1, 'tea', 10), (1, 'jam', 20) AS v(store, article, total)")
        .groupBy("store").pivot("article", Arrays.<Object>asList("tea", "tea", "jam")).sum("total");
  candidate: [dataFrame]
pivot-null-array-key:
  rename: {shop: store, bundle: basket, amount: total, sales: receipts}
  dataFrame: |
    return spark.sql("SELECT * FROM VALUES (1, array(7), 10), (1, NULL, 20) AS v(store, basket, total)")
        .groupBy("store").pivot(col("basket"), Arrays.<Object>asList(array(lit(7)))).sum("total");
presto-date-format-multibyte: {rename: {departure: arrival, trains: flights, "%d.%m": "%Y-%m-%d"}}
presto-hudi-split-length: {rename: {f1: f2}, candidate: [rename]}
presto-split-length-as-file-size: {rename: {readings.parquet: samples.parquet}, candidate: [rename]}
redundant-aggregate-complex-key:
  rename: {stars: grade, floored: clamped, score: mark, reviews: exams}
  dataFrame: |
    return spark.range(-3, 9).toDF("mark")
        .select(expr("IF(mark < 0, 0, mark)").as("clamped")).distinct()
        .select(expr("IF(clamped > 5, 5, clamped)").as("grade"))
        .groupBy("grade").agg(col("grade").multiply(2).as("points")).select("points");
  candidate: [rename, dataFrame]
sequence-timestamps-dst-crash:
  sql: |
    SELECT sequence(opened, TIMESTAMP '2021-03-29 00:00:00', INTERVAL 1 DAY)
    FROM VALUES (TIMESTAMP '2021-03-28 00:00:00') AS tickets(opened)
  dataFrame: |
    return spark.range(1).select(to_timestamp(lit("2021-03-28")).as("opened"))
        .select(sequence(col("opened"), to_timestamp(lit("2021-03-29")), expr("INTERVAL 1 DAY")));
sequence-wide-range-large-step:
  sql: SELECT sequence(-span, span, span) FROM VALUES (6000000000000000000L) AS ranges(span)
  dataFrame: |
    Column span = col("id").plus(6000000000000000000L);
    return spark.range(1).select(sequence(negate(span), span, span));
spark-except-all-after-drop-duplicates: {rename: {name: city, account: customer}, candidate: [rename]}
spark-length-invalid-utf8:
  sql: SELECT length(term) FROM (SELECT value AS term FROM text.`${data}/queries.txt`) searches
  dataFrame: return spark.read().text(context.data().resolve("queries.txt").toString()).toDF("term").select(length(col("term")));
split-null-index-ansi:
  rename: {sku: barcode, products: articles}
  dataFrame: |
    spark.sql("SELECT * FROM VALUES ('a-b'), (NULL) AS v(barcode)").write().saveAsTable("articles");
    Column parts = split(col("barcode"), "-");
    return spark.table("articles").select(parts.apply(size(parts).minus(1)));
  candidate: [rename, dataFrame]
struct-equality-codegen:
  rename: {side: edge, width: base, parcels: boxes}
  dataFrame: |
    Column edge = col("edge");
    return spark.range(2, 6).toDF("edge")
        .filter(struct(edge, edge.multiply(2).as("area")).equalTo(struct(edge, edge.plus(2).as("area"))));
try-divide-decimal-zero:
  sql: SELECT try_divide(7, CAST(stock AS DECIMAL(5, 0))) FROM range(1) AS shelves(stock)
  dataFrame: return spark.range(1).toDF("stock").select(try_divide(lit(7), col("stock").cast("decimal(5, 0)")));
  candidate: [sql, dataFrame]
udaf-buffer-over-64k: {rename: {visitor: customer}}
udaf-null-argument: {rename: {arguments: values}}
utf8-lead-byte: {rename: {characters: symbols}}
