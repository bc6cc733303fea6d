format: 1
version: stored-1
guardrails:
  - name: personal
    guardrail_type: pii
    position: input
    config: { entities: [ssn], mask_token: "***" }
    blocking: true
    description: Every key of a rule
    on_error: block
    action: mask
    severity: high
    floor: true
    history: all
    system: true
  - { name: json, final_only: true, config: { builtin: json_valid } }
  - name: tools
    tools: ["*"]
    except_tools: [search]
    config:
      builtin: tool_policy
      rules: [{ tools: [read*], action: allow, reason_code: reading }]
      default: { action: block, reason_code: not_listed }
