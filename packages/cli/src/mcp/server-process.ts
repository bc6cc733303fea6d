// The server behind the gateway, which must not outlive it.
import { type ChildProcessByStdio, spawnSync } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import type { Readable, Writable } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";
import spawn from "cross-spawn";

/** Less than the two seconds that the official client gives the gateway itself. */
const AFTER_SIGNAL_MS = 1500;
const AFTER_INPUT_MS = 5000;

const hasGroups = process.platform !== "win32";

export class ServerProcess {
  /** The code that a shell would give. By then nothing that the server started is left. */
  readonly exited: Promise<number>;
  private isKilled = false;
  private deadline: NodeJS.Timeout | undefined;

  /** It leads a group of its own, since a launcher such as npx doesn't pass every signal on. */
  static async start([command = "", ...words]: readonly string[]): Promise<ServerProcess> {
    const child = spawn(command, words, { stdio: ["pipe", "pipe", "inherit"], detached: hasGroups });
    await once(child, "spawn").catch(({ code }) => {
      throw new Error(`${command} can't be started (${code}); give the full path of the server's program`);
    });
    return new ServerProcess(child as ServerProcess["child"]);
  }

  private constructor(readonly child: ChildProcessByStdio<Writable, Readable, null>) {
    // A write to a server that has gone fails, and its exit says why.
    child.stdin.on("error", () => {});
    // A gateway that is killed runs no handler. This shell then sees its input end, and ends the group.
    const watcher = hasGroups
      ? spawn("/bin/sh", ["-c", `read _; kill -s KILL -- -${child.pid}`], {
          stdio: ["pipe", "ignore", "ignore"],
          detached: true,
        }).on("error", () => {})
      : undefined;
    const endAll = () => {
      this.signal("SIGKILL");
      watcher?.kill("SIGKILL");
    };
    process.once("exit", endAll);
    for (const name of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(name, () => this.stop(name));
    this.exited = once(child, "exit").then(async ([code, name]) => {
      // A launcher may exit before the server that it started has cleaned up.
      if (!this.deadline) this.stop("SIGTERM");
      while (hasGroups && !this.isKilled && this.signal(0)) await delay(20);
      process.off("exit", endAll);
      endAll();
      this.isKilled = true;
      return code ?? 128 + constants.signals[name as NodeJS.Signals];
    });
  }

  /** The protocol's way to end a server. */
  endInput(): void {
    this.child.stdin.end();
    setTimeout(() => this.stop("SIGTERM"), AFTER_INPUT_MS).unref();
  }

  private stop(name: NodeJS.Signals): void {
    this.signal(name);
    this.deadline ??= setTimeout(() => {
      this.signal("SIGKILL");
      this.isKilled = true;
    }, AFTER_SIGNAL_MS);
  }

  /** Gives whether any process of the group was there to get it. */
  private signal(name: NodeJS.Signals | 0): boolean {
    const pid = this.child.pid as number;
    // Once the group has gone, another may get its number.
    if (this.isKilled) return false;
    if (!hasGroups) return spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]).status === 0;
    try {
      return process.kill(-pid, name);
    } catch {
      return false;
    }
  }
}
