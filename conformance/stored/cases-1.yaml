cases:
  - text: "It is 536-22-8145"
    expect: "block"
    control: true
  - text: "{\"id\": 7}"
    expect: "block"
    gate: "tool_call"
    tool: "delete"
    context: {"tenant": "north"}
  - text: "five three six"
    expect: "block"
    category: "ssn"
    family: "spelled"
    note: "Known"
  - text: "[1]"
    expect: "allow"
    gate: "output"
