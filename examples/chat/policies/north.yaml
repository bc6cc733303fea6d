# yaml-language-server: $schema=../../../packages/core/policy.schema.json
extends: base.yaml
version: north-1

guardrails:
  # 6. In shadow, this only records what it would have blocked. Remove `shadow` while the app runs to enforce it.
  - name: no-promises
    guardrail_type: regex
    shadow: true
    reply: I can't promise a date. The tracking page has the latest estimate.
    config: { pattern: '(?i)\b(?:I|we) (?:guarantee|promise)\b' }
