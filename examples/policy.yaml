# yaml-language-server: $schema=../packages/core/policy.schema.json
version: shop-1

x-identity: &identity
  name: no_pii
  guardrail_type: pii
  config: { entities: [ssn, credit_card] }

guardrails:
  - { <<: *identity, position: input }
  - { <<: *identity, position: tool_call }
  - { <<: *identity, position: tool_result }
  - { <<: *identity, position: output }

  - name: ticket-id
    guardrail_type: regex
    action: warn
    config: { pattern: 'INT-\d+' }

  # Without `rewrite: true`, an adapter answers this mask with a stop that says so.
  - name: staff-email
    guardrail_type: pii
    action: mask
    config: { entities: [email], allow: [help@example.com] }

  - name: refund-limit
    guardrail_type: schema
    position: tool_call
    tools: [refund]
    config:
      schema:
        properties:
          arguments:
            required: [usd]
            properties: { usd: { type: number, maximum: 100 } }
