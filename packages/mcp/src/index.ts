export { guardTransport } from "./guard-transport.ts";
