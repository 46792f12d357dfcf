import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { scratchFolder } from "./support/cli.ts";
import { Person } from "./support/client.ts";
import { codeBlock } from "./support/docs.ts";
import { startServer } from "./support/server.ts";

test("the script in docs/api.md plays a game to its end", async () => {
  const { url } = await startServer();
  const script = join(scratchFolder(), "play.mjs");
  writeFileSync(script, codeBlock("api.md", "js"));
  const { stdout } = await promisify(execFile)(process.execPath, [script, url]);

  const [, id, key] = /^Watch at \S+\/t\/(\w+)#(\w+)$/m.exec(stdout) ?? [];
  expect((await new Person(url).view(id, key)).status).toBe("finished");
  expect(stdout).toMatch(/over after \d+ stones/);
});
