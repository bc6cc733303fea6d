/**
 * The parts of messages that depend on the language which the app is written in. The CrewAI engine sets them to
 * its own words, so read each one when its message is made.
 */
export const advice = {
  toRewrite: "To rewrite, give createGuard the option rewrite: true, or use guard.check or guard.run.",
  toCarryOn:
    "Use withGuardrails in the AI SDK, Mastra or OpenAI Agents, or guardrailMiddleware, guardModel and guardTool in LangChain.",
  toReask: "To re-ask, use guard.run.",
  toApprove:
    "Give createGuard the option approve, or guard the tool where its framework can pause: with withGuardrails " +
    "in the AI SDK, Mastra or OpenAI Agents, with a checkpointer and guardrailMiddleware or guardTool in LangChain, " +
    "or for an MCP host that offers elicitation.",
  toGiveJudge: "give createGuard the option judge: judgeWith(model)",
  toGiveContext: "start the run inside withGuardrailContext",
  toGiveEvidence: (key: string) => `start the run inside withGuardrailContext({ ${key}: documents }, ...)`,
  trueOrFalse: "true or false",
  exceptTools: "exceptTools",
};
