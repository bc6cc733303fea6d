format: 1
version: stored-2
extends: policy-1.yaml
guardrails:
  - { name: secrets, guardrail_type: secrets, position: [input, output] }
  - name: tools
    replace: true
    config:
      builtin: tool_policy
      rules:
        - tools: refund
          when:
            arguments.tenant: { equals: { value_of: context.tenant } }
            arguments.usd: { above: 0, at_most: 50 }
            arguments.items: { at_least: 1, below: 10 }
            arguments.currency: { in: [USD, EUR] }
            arguments.note: { exists: false }
            context.role: { not_equals: guest, not_in: [banned] }
          action: allow
          reason_code: small_refund
      default: { action: block, reason_code: not_listed }
