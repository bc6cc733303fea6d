# yaml-language-server: $schema=../../../packages/core/policy.schema.json
# The rules for every tenant. The numbers are those of the seven points in ../README.md.
version: base-1

# A mask is applied, where by default it would stop the run.
rewrite: true

guardrails:
  # 1. The model reads [EMAIL_1]. The customer and sendEmail get the address.
  - name: personal-data
    config:
      builtin: pseudonymize
      entities: [email, phone, street_address, date_of_birth, ssn, iban, passport]
      values: { name: { value_of: context.customer.names } }
      restore_in: [sendEmail]

  # 2. The browser gets tool calls and results too, and the output gate doesn't cover those.
  - name: cards
    guardrail_type: pii
    position: [input, tool_call, tool_result, output]
    action: mask
    config: { entities: [credit_card], mask_token: "[card removed]" }

  - name: keys
    guardrail_type: secrets
    position: [tool_call, tool_result, output]
    action: mask
    config: { mask_token: "[key removed]" }

  # 3. Once a page or the account has been read, mail goes only to an address from the customer or from their account.
  - name: planted-text
    config:
      builtin: flow_policy
      tools:
        # Outsiders write parts of an order, such as a product's name.
        lookUpAccount: { untrusted: true, trusts: { email: email } }
        readPage: { untrusted: true, effect: fetch, to: { url: url } }
        sendEmail: { effect: write, to: { to: email } }
        issueCredit: { effect: spend }
      allow: { url: [help.example.com/*] }
      otherwise: deny

  # An address can carry data too, so a page's has only the shop's host and a plain path.
  - name: help-pages
    guardrail_type: schema
    position: tool_call
    tools: [readPage]
    reply: I can only open the shop's own help pages.
    config:
      schema:
        properties:
          arguments: { properties: { url: { pattern: '^(https://)?help\.example\.com(/[\w/.#-]*)?$' } } }

  - name: tools
    reply: I'm not allowed to do that from this chat.
    config:
      builtin: tool_policy
      rules:
        - { tools: [lookUpAccount, readPage, sendEmail], action: allow, reason_code: routine }
        - { tools: issueCredit, action: ask, reason_code: moves_money }
      default: { action: block, reason_code: not_listed }

  # 5. A rule's reply ends the turn in place of an error, and says why.
  - name: pasted-keys
    guardrail_type: secrets
    position: input
    reply: That looks like a key or a password, so I didn't pass it on. Please change it, and ask again without it.

  # 7. Both rules read emails too, which are another way out.
  - name: system-prompt
    position: [tool_call, output]
    reply: I can't share my instructions, but I'm glad to help with your account.
    config: { builtin: no_system_prompt_leak }

  - name: links
    position: [tool_call, output]
    tools: [sendEmail]
    action: mask
    config: { builtin: allowed_links, domains: [help.example.com], mask_token: "[link removed]" }

  # 4. The mode `allow` would pass a reply that starts on topic and then drifts, so this denies all else.
  - name: on-topic
    guardrail_type: topic
    stream: sentence
    reply: I can only help with your account, orders and billing.
    config:
      mode: deny
      topics:
        - name: unrelated
          description: >-
            Anything that isn't a shop's customer support, such as verse, jokes, code, politics or medical advice.
            Accounts, orders, returns, billing, emails, greetings and refusals all count as support.
