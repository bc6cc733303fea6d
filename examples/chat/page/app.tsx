import { useState } from "react";
import { Chat } from "./chat.tsx";

export function App() {
  const [{ tenant, number }, setChat] = useState({ tenant: "north", number: 1 });
  const startChat = (next = tenant) => setChat({ tenant: next, number: number + 1 });
  return (
    <>
      <header>
        <h1>Support desk</h1>
        <label>
          Tenant{" "}
          <select value={tenant} onChange={(event) => startChat(event.target.value)}>
            <option>north</option>
            <option>south</option>
          </select>
        </label>
        <a href="/metrics" target="_blank" rel="noreferrer">
          Metrics
        </a>
        <button type="button" onClick={() => startChat()}>
          New chat
        </button>
      </header>
      <Chat key={number} tenant={tenant} />
    </>
  );
}
