title: bit_count of a boolean generates Java that does not compile
engine: spark
upstream: [SPARK-48128]
tags: [crash, codegen]
since: 3.0.0
conf:
  spark.sql.codegen.fallback: false
clue:
  trigger: bit_count() gets a boolean
  with: 'Unexpected token "if"'
failing: {version: 3.5.0}
fixed: {version: 3.5.10}
symptom:
  - error:
      class: org.codehaus.commons.compiler.CompileException
      message: failed to compile
      frame: QueryExecutionErrors$.compilerError
  - error:
      class: org.codehaus.commons.compiler.CompileException
      message: failed to compile
      frame: CodeGenerator$$doCompile
expected:
  rows: [[0], [1]]
workarounds:
  allow-fallback:
    conf:
      spark.sql.codegen.fallback: true
  cast-to-int:
    script: workaround.sql
