import { expect, it } from "vitest";
import { en } from "../../src/classic/messages/en.ts";
import { describeConnectFailure } from "../../src/classic/terminal/connect.ts";
import { dialled } from "./terminal.ts";
import { frames } from "./wire.ts";

it("takes Polish commands, with or without accents, and English ones", async () => {
  const typed = ["napisz hej", "pomoc", "tak", "WYMIEN b", "wymień d", "pass"];
  const { server, failure, shown } = await dialled("crossword", typed, false, "pl");
  server.send(frames("m", "01Ola", ...[..."A BDPWZ"].map((tile) => `L0${tile}`)));
  await server.expect(frames("02Jan", "12hej"));
  for (const [asked, answer] of [
    ["K1KOT", "A2"],
    ["U", "F0\x01B"],
    ["U", "F0\x01D"],
    ["U", "F0\x00"],
  ]) {
    server.send(frames(asked));
    await server.expect(frames(answer));
  }
  server.send(frames("P24", "Q"));
  await failure;
  for (const words of ["Ola układa KOT", "Worek: ", "wymień AB?", "Koniec gry. Wygrywa Jan."]) {
    expect(shown()).toContain(words);
  }
});

it("fails in Italian", async () => {
  const { server, failure } = await dialled("gomoku", [], false, "it");
  server.send("<!DOCTYPE a>");
  expect(await failure).toBe("Il server non parla il protocollo di questo gioco. Un DOCTYPE non è ammesso.");
});

it("names a host that is unknown", () => {
  const failure = Object.assign(new Error("getaddrinfo"), { code: "ENOTFOUND" });
  expect(describeConnectFailure(failure, { host: "stol.invalid", port: 1 }, en)).toBe(
    "The host stol.invalid is unknown; check its name.",
  );
});
