# yaml-language-server: $schema=../../../packages/core/policy.schema.json
extends: base.yaml
version: south-1

guardrails:
  # 6. Only this tenant has a limit on credits.
  - name: credit-limit
    reply: I can't credit more than $100 at a time in this chat.
    config:
      builtin: tool_policy
      rules:
        - {
            tools: issueCredit,
            when: { arguments.usd: { above: 100 } },
            action: block,
            reason_code: too_large,
          }
      default: { action: allow, reason_code: within_limit }
