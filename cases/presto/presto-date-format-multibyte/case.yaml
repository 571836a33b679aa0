title: date_format() crashes when its pattern holds a character outside ASCII
engine: presto
upstream: [prestodb/presto#13022, prestodb/presto#13031]
tags: [crash, datetime, strings]
clue:
  trigger: the pattern of date_format() holds a character outside ASCII
failing: {version: "0.217"}
fixed: {version: "0.233"}
symptom:
  error:
    class: java.lang.StringIndexOutOfBoundsException
    message: "String index out of range: 13"
    frame: DateTimeFunctions.createDateTimeFormatter
expected:
  rows: [["14.06 à 09:30"]]
workarounds:
  concatenate: {script: workaround.sql}
