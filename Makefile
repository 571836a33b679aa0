# Names only: the logic is in ./casebook, which builds itself when it needs to.
# CASE is one or more case ids; ARGS passes options on, as in ARGS="--jobs 1".
MVN ?= mvn --batch-mode --no-transfer-progress

# Runs one class of runner/it that the test suite leaves out.
EXTRA = ./casebook --version >/dev/null && $(MVN) --quiet --projects runner/it --also-make verify -Drounds=$(or $(ROUNDS),3)

.PHONY: founding test verify matrix report nightly join summary fetch locks defaults full-size dist junit
.PHONY: audit mutation isolation bench bench-scale bench-shrink bench-report lint-page format help

founding: ## Verify the six founding cases and write the report (the default)
	@./casebook verify --tag founding $(ARGS)

test: ## Lint and test Casebook itself
	$(MVN) -Plint,dist verify

verify: ## Verify every case, or CASE=id
	@./casebook verify $(CASE) $(ARGS)

matrix: ## Run release cases on every release and compare with their records, or CASE=id
	@./casebook matrix $(CASE) $(ARGS)

report: ## Write the report again from the last results, and print its path
	@./casebook report $(ARGS)

nightly: ## Verify all, measure new releases, add to the history and write the report; or only SHARD=2/4
	@./casebook nightly $(if $(SHARD),--shard $(SHARD)) $(ARGS)

join: ## Join the shards' results in reports/site, or in DIRS, and write the report
	@./casebook report $(or $(DIRS),reports/site) $(ARGS)

summary: ## Print the last run's summary, as Markdown
	@cat $(wildcard reports/site/summary.md) </dev/null

fetch: ## Download and check all that verify needs, so that it runs with --offline
	@./casebook fetch $(CASE) $(ARGS)

locks: ## Lock the jars of new releases and dependencies by SHA-256, in fixtures/locks
	@./casebook fetch --lock $(ARGS)

defaults: ## Read the default SQL settings of every listed Spark release into fixtures/defaults
	@export JDK_JAVA_OPTIONS=--add-opens=java.base/java.nio=ALL-UNNAMED; $(EXTRA) -Dtest=SparkDefaultsGenerator

audit: ## Check symptoms and match against the last verify's observations, or RESULTS=file, and match against variants of each crash
	@$(EXTRA) -Dtest=StoredRunsAudit,CrashVariantsAudit -Dcasebook.results="$(or $(RESULTS),reports/site/results.json)"

mutation: ## Mutate the judge with PIT, and fail if a mutant survives
	$(MVN) -Pmutation --projects runner/core --also-make verify '-Dtest=casebook.judge.*Test'

isolation: ## Run the corpus with a JVM for each run, and then in ORDERS=10 shuffled orders
	@$(EXTRA) -Dtest=IsolationAudit -Dorders=$(or $(ORDERS),10)

bench: ## Time Casebook beside hand-built baselines, ROUNDS=3 times; ONLY=suite, oneCase, watch or fetch
	@$(EXTRA) -Dtest='SpeedBenchmark#$(or $(ONLY),*),FetchBenchmark#$(or $(ONLY),*)'

bench-scale: junit ## Time the commands, make and JUnit on 10, 200 and 2,000 generated cases
	@$(EXTRA) -Dtest=ScaleBenchmark

bench-shrink: ## Time shrink on ROWS generated rows, and shrink five wrong results
	@$(EXTRA) -Dtest='ShrinkBenchmark#$(or $(ONLY),*)' -Drows=$(or $(ROWS),10000000)

bench-report: ## Time the report on 1,000 generated cases by 72 releases, in Chromium
	@$(EXTRA) -Dtest=ReportBenchmark

lint-page: ## Check the types and format of the report's scripts, with Node.js
	cd reports && npm ci --silent && npm run --silent lint

full-size: ## Generate a 112 MB Parquet file and show Presto failing on its 33554432-byte split
	@./casebook verify --cases fixtures/full-size $(ARGS)

dist: ## Build the package, which runs anywhere with only a JDK, and print its path
	@$(MVN) --quiet -Pdist -Dmaven.test.skip package
	@ls target/casebook-*.tar.gz

junit: ## Install casebook-junit in the local Maven repository, for other projects' tests
	$(MVN) --quiet -Dmaven.test.skip --projects runner/junit --also-make install

format: ## Format all Java sources
	$(MVN) --quiet -Plint --non-recursive spotless:apply

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-12s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)
