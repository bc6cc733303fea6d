packages:
  - packages/*
  - bench
  - conformance
  - conformance/ai-6
  - conformance/langchain-oldest
  - examples

# Any script installs first if it has to, so a fresh clone needs no set-up step.
verifyDepsBeforeRun: install
nodeVersion: 24.24.0

allowBuilds:
  node: true
  pnpm: true
  esbuild: false
  re2: false

overrides:
  # It pins an older ai, whose telemetry types don't fit those of ours.
  "@ai-sdk/otel>ai": ^7.1.5
  # So that the oldest agent runs on the oldest graph that it allows.
  "langchain@1.6.0>@langchain/langgraph": 1.4.18
  # Two copies of the OpenTelemetry API silence each other's spans, and ai 6 brings its own.
  "@opentelemetry/api": ~1.9.1
