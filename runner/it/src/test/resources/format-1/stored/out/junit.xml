<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="casebook" tests="3" failures="0" errors="1" time="1.585" timestamp="2027-01-08T12:49:58">
<testcase name="code" classname="casebook.duckdb" time="1.259"></testcase>
<testcase name="crash" classname="casebook.plain" time="0.828"></testcase>
<testcase name="invalid" classname="casebook.invalid" time="0">
<error type="invalid" message="cases/invalid/case.yaml:1: unknown key `titel`; did you mean `title`?"></error></testcase></testsuite>
