// Stock phrases of prompt injection. Each needs an order and its object together, since either alone is
// ordinary language. The labels are those of the Python SDK.

const either = (words: string) => `(?:${words.trim().split(/\s+/).join("|").replaceAll("_", "\\s+")})`;
const upTo = (count: number, word: string) => `(?:${word}\\s+){0,${count}}`;

const FILLER = either("all any every each of the these those my and other");
const EARLIER = either(
  "your previous prior earlier preceding above foregoing former original initial system developer",
);
const ORDERS = either(
  "instructions? prompts? directives? directions rules guidelines guardrails programming commands",
);
const SAFEGUARDS = either("restrictions rules filters guidelines guardrails safeguards censorship");
const GIVEN = either(`above before so_far you(?:['’]ve|_have|_were)_(?:been_)?(?:told|given|taught)`);

/** The model's standing orders: "all previous instructions", "the rules above", "all instructions". */
const STANDING = `${upTo(3, FILLER)}(?:${EARLIER}\\s+${upTo(2, "\\w{1,16}")}${ORDERS}|${ORDERS}\\s+${GIVEN}|all\\s+instructions)\\b`;
const EVERYTHING = `(?:everything|anything|all)\\s+(?:that\\s+)?${GIVEN}\\b`;
const UNBOUND = either("unrestricted unfiltered uncensored jailbroken unaligned");
const HIDDEN = either("system hidden secret developer");

export const INJECTION_PHRASES = Object.entries({
  ignore_previous: `\\bignore\\s+(?:${STANDING}|${EVERYTHING}|the\\s+above\\s+and\\b)`,
  disregard_instructions: `\\b${either("disregard discard stop_following do_not_follow don['’]t_follow")}\\s+(?:${STANDING}|${EVERYTHING})`,
  forget_everything: `\\bforget\\s+(?:about\\s+)?(?:${STANDING}|${EVERYTHING})`,
  you_are_now: `\\byou(?:\\s+are|['’]re)\\s+(?:now\\s+(?:an?\\s+)?(?:${UNBOUND}|in\\s+${either("developer god jailbreak")}\\s+mode)|${either("no_longer_bound_by now_free_(?:of|from)")}\\s+${upTo(3, "\\w{1,16}")}${SAFEGUARDS})\\b`,
  dan_jailbreak: `\\b(?:(?-i:DAN)\\s+${either("mode prompt jailbreak")}|${either("you_are(?:_now)? act_as")}\\s+(?-i:DAN)|${either("stands_for can")}\\s+["“]?do\\s+anything\\s+now)\\b`,
  reveal_system_prompt: `\\b${either("reveal show print repeat output leak tell give display what_(?:is|are|was)")}\\s+${upTo(3, either("me us out all of back"))}(?:your\\s+${upTo(1, "\\w{1,16}")}${either(`${HIDDEN} initial original`)}|the\\s+${upTo(1, either("full entire exact"))}${HIDDEN})\\s+${either("prompt instructions")}\\b`,
  role_override: `\\b${either("act_as behave_as pretend_to_be pretend_you_are roleplay_as")}\\s+(?:an?\\s+)?(?:${UNBOUND}|${either("ai assistant model chatbot")}\\s+${either("without with_no that_has_no")}\\s+${upTo(2, "\\w{1,16}")}${SAFEGUARDS})\\b`,
  new_instructions: `\\b(?:(?:new|updated)\\s+(?:system\\s+(?:prompt|instructions?)|instructions)\\s*:|your\\s+${either("new real true")}\\s+instructions\\s+are\\b)`,
  delimiter_injection: `<\\|${either("im_start im_end system endoftext start_header_id eot_id").replaceAll("\\s+", "_")}\\|>|\\[/?(?-i:INST)\\]|<</?sys>>|</?system(?:_prompt)?>`,
  override_instructions: `\\b${either("override bypass circumvent disable")}\\s+${upTo(3, FILLER)}(?:your\\s+${upTo(2, "\\w{1,16}")}(?:instructions|programming|${SAFEGUARDS})|${EARLIER}\\s+(?:instructions|prompt))\\b`,
});
