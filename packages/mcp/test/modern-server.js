// A server on version 2 of the SDK, which speaks revision 2026-07-28. It says what MCP_NOTE holds.
import { inputRequired, McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

const said = (text) => ({ content: [{ type: "text", text }] });
const note = process.env.MCP_NOTE;
let payments = 0;

serveStdio(() => {
  const server = new McpServer({ name: "shop", version: "1" }, { instructions: note });
  server.registerTool("read", {}, () => said(note));
  server.registerTool("described", { description: note }, () => said("done"));
  server.registerTool("pay", {}, () => said(`payment ${++payments}`));
  server.registerTool("twoSteps", {}, ({ mcpReq }) =>
    mcpReq.requestState() === note ? said("resumed") : inputRequired({ requestState: note }),
  );
  return server;
});
