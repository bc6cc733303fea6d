from conftest import stop_of

RULE = {"name": "ticket", "guardrail_type": "regex", "config": {"pattern": "INT-7"}}
QUESTION = {"question": "Which ticket?"}


def test_shadow_records_what_a_rule_would_have_done_and_stops_nothing(desk):
    firings = []
    crew = desk.crew(desk.agent([{"text": "INT-7"}]))
    assert desk.guard(crew, RULE, shadow=True, on_firing=firings.append).kickoff(QUESTION).raw == "INT-7"
    assert [(each["shadow"], each["effect"], each["would_have"]) for each in firings] == [
        (True, "observed", "blocked")
    ]


def test_a_rule_that_says_it_is_not_in_shadow_is_enforced(desk):
    guarded = desk.guard(desk.crew(desk.agent([{"text": "INT-7"}])), {**RULE, "shadow": False}, shadow=True)
    assert stop_of(lambda: guarded.kickoff(QUESTION)).guardrail_name == "ticket"
