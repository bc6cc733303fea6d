"""A crew behind the examples' policy. It reads OPENAI_API_KEY and OPENAI_BASE_URL, and prints each firing.

Usage: python support.py "Where is order 1001?"
"""

import json
import sys
from pathlib import Path

from crewai import Agent, Crew, Task
from crewai.tools import tool
from fourgates_crewai import GuardrailBlockedError, with_guardrails

ORDERS = {
    "1001": {"status": "shipped", "arrives": "Friday"},
    "1002": {"status": "held", "note": "Identity check, SSN 123-45-6789"},
}


@tool("lookupOrder")
def lookup_order(order: str) -> str:
    """Looks up an order by its number."""
    return json.dumps(ORDERS.get(order, {"status": "unknown"}))


agent = Agent(
    role="Support",
    goal="Help customers",
    backstory="You work for a shop.",
    llm="gpt-4o-mini",
    tools=[lookup_order],
)
crew = Crew(
    agents=[agent], tasks=[Task(description="{question}", expected_output="One sentence", agent=agent)]
)
guarded = with_guardrails(
    crew,
    Path(__file__).parent.parent / "policy.yaml",
    on_firing=lambda firing: print("Firing:", json.dumps(firing)),
)

for question in sys.argv[1:]:
    try:
        print("Answer:", guarded.kickoff(inputs={"question": question}))
    except GuardrailBlockedError as stop:
        print(f"Stopped by {stop.guardrail_name} at the {stop.position} gate")
