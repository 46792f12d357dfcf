import type { Page, WebSocketRoute } from "playwright-core";
import { expect } from "vitest";
import { TILE_SETS } from "../../src/games/crossword/tiles.ts";
import {
  announcements,
  boxOf,
  browserTest,
  centreOf,
  expectAccessible,
  expectOnOneScreen,
  mouseDrag,
  PHONE,
  SCREENS,
  touchDrag,
} from "../support/browser.ts";
import {
  button,
  dealGame,
  expectRack,
  expectStatus,
  expectTiles,
  rackOf,
  rackTile,
  square,
} from "./crossword.testing.ts";

/** The modifier bits of the DevTools protocol. */
const ALT = 1;
const CONTROL = 2;
const ALT_GRAPH = { modifierAltGraph: true };

async function offCentre(page: Page, name: string, share: number) {
  const { x, y, width, height } = await boxOf(square(page, name));
  return { x: x + width * (0.5 + share), y: y + height * (0.5 + share) };
}

/** Reloads the page with its socket in the test's hands. */
async function tapSocket(page: Page) {
  const wire = { sockets: [] as WebSocketRoute[], held: [] as (() => void)[], holdsMoves: false };
  await page.routeWebSocket(/api\/socket/, (socket) => {
    const server = socket.connectToServer();
    wire.sockets.push(socket);
    socket.onMessage((message) => {
      if (wire.holdsMoves && message.includes('"move"')) wire.held.push(() => server.send(message));
      else server.send(message);
    });
  });
  await page.reload();
  await page.locator(".crossword").waitFor();
  return wire;
}

browserTest("typing lays tiles, scores them as they go down, and takes them back", async () => {
  const { players, play } = await dealGame({ racks: ["CATWXYZ", "SOBDEN?"] }, [null, {}]);
  const [ada, { page }] = players;
  await play(ada, "8H CAT");
  await expectTiles(page, "last").toBe("H8=C I8=A J8=T");

  await square(page, "I7").click();
  await square(page, "I7").click();
  await page.keyboard.type("bd");
  await expectTiles(page, "trial").toBe("I7=B I9=D");
  await expectStatus(page).toBe("BAD 11");
  await expect.poll(() => announcements(page)).toContain("I9: D, 2 points. BAD: 11 points.");
  await expectAccessible(page);

  await page.keyboard.press("Backspace");
  await page.keyboard.press("Shift+N");
  await expectTiles(page, "trial").toBe("I7=B I9=n");
  await page.keyboard.press("Escape");
  await expectRack(page).toBe("SOBDEN?");

  await square(page, "A1").click();
  await page.keyboard.type("zq");
  await expectTiles(page, "trial").toBe("A1=z");
  await page.getByRole("alert").getByText("Not on the rack: Q.").waitFor();
  await expectStatus(page).toBe("The word must touch a tile already on the board.");
  await page.keyboard.press("Escape");

  await square(page, "G8").click();
  await page.keyboard.type("s\n");
  await expectTiles(page, "last").toBe("G8=S");
  await expect.poll(() => page.locator(".crossword-unseen").innerText()).toContain("82 in the bag, 7 on racks");

  // The cursor has gone with the move, so the arrows step through the history.
  await page.locator(".crossword-grid:not([aria-activedescendant])").waitFor();
  await page.keyboard.press("ArrowLeft");
  await expectTiles(page).toBe("H8=C I8=A J8=T");
});

for (const [pointer, device, drag] of [
  ["a mouse", {}, mouseDrag],
  ["a finger", PHONE, touchDrag],
] as const) {
  browserTest(`${pointer} drags tiles 40% off centre, and taps a tile and then a square`, async () => {
    const [{ page }] = (await dealGame({ racks: ["CATSDOG", "EEEEEEE"] }, [device, null])).players;
    const tap = drag === touchDrag ? "tap" : "click";

    await drag(page, await centreOf(rackTile(page, "C")), await offCentre(page, "H8", 0.4));
    await drag(page, await centreOf(rackTile(page, "A")), await offCentre(page, "I9", -0.4));
    await expectTiles(page, "trial").toBe("H8=C I9=A");
    await drag(page, await offCentre(page, "I9", 0.6), await offCentre(page, "I8", 0.4));
    await expectTiles(page, "trial").toBe("H8=C I8=A");
    expect(await page.evaluate("[scrollX, scrollY, visualViewport.pageTop]")).toEqual([0, 0, 0]);

    await drag(page, await centreOf(rackTile(page, "S")), await centreOf(square(page, "A1")));
    await drag(page, await centreOf(square(page, "A1")), await centreOf(rackTile(page, "G")));
    await expectRack(page).toBe("TDOGS");

    await rackTile(page, "T")[tap]();
    await square(page, "J9")[tap]();
    await expectStatus(page).toBe("The tiles must lie in one row or one column.");
    await square(page, "J9")[tap]();
    await square(page, "J8")[tap]();
    await expectStatus(page).toBe("CAT 10");
    await button(page, "Play 10")[tap]();
    await expectStatus(page).toBe("Ada plays CAT at 8H for 10 points.");
  });
}

browserTest("a tap straight after a quick drag is not lost", async () => {
  const [{ page }] = (await dealGame({ racks: ["CATSDOG", "EEEEEEE"] }, [PHONE, null])).players;
  const [tile, centre, corner, recall] = await Promise.all(
    [rackTile(page, "C"), square(page, "H8"), square(page, "A1"), button(page, "Shuffle")].map(centreOf),
  );
  // A slow machine makes no fling, so this also checks what rules one out: the page keeps the finger's moves.
  await page.evaluate("addEventListener('touchmove', (move) => { window.wasKept = move.defaultPrevented; })");
  const wasKept = () => page.evaluate("[window.wasKept, window.wasKept = false][0]");

  await touchDrag(page, tile, centre);
  await expectTiles(page).toBe("H8=C");
  expect(await wasKept()).toBe(true);
  await touchDrag(page, centre, corner);
  await page.touchscreen.tap(recall.x, recall.y);
  await expectRack(page).toBe("CATSDOG");
  expect(await wasKept()).toBe(true);
});

browserTest("a blank laid as Ż and recalled can be an A, which scores nothing", async () => {
  const game = await dealGame({ language: "pl", racks: ["LS?KOTY", "EEEEEEE"] }, [PHONE, null]);
  const [{ page }] = game.players;
  await square(page, "H8").tap();
  await rackTile(page, "?").tap();
  await button(page, "Ż").waitFor();
  expect((await page.locator(".crossword-choices button").allTextContents()).join("")).toBe(TILE_SETS.pl.alphabet);
  await expectAccessible(page);
  await button(page, "Ż").tap();
  await expectTiles(page).toBe("H8=ż");
  await button(page, "Recall").tap();

  await rackTile(page, "L").tap();
  await rackTile(page, "?").tap();
  await button(page, "Close").tap();
  await expectTiles(page).toBe("H8=L");
  await rackTile(page, "?").tap();
  await button(page, "A").tap();
  await rackTile(page, "S").tap();
  await button(page, "Play 6").tap();
  await expectStatus(page).toBe("Ada plays LAS at 8H for 6 points.");
  await expectTiles(page).toBe("H8=L I8=a J8=S");
});

browserTest("an Italian blank can be only an Italian letter", async () => {
  const game = await dealGame({ language: "it", racks: ["?CASERO", "EEEEEEE"] }, [{ locale: "it" }, null]);
  const [{ page }] = game.players;
  await rackTile(page, "?").click();
  await square(page, "H8").click();
  await page.getByRole("dialog", { name: "Scegli la lettera del jolly" }).waitFor();
  expect((await page.locator(".crossword-choices button").allTextContents()).join("")).toBe("ABCDEFGHILMNOPQRSTUVZ");
  await page.keyboard.type("kq");
  await expectTiles(page).toBe("H8=q");
});

browserTest("Polish letters arrive with AltGr, Ctrl+Alt and Option, on the board and in the chat", async () => {
  const game = await dealGame({ language: "pl", racks: ["ĄĆĘŁŃÓŚ", "ŹŻAKOTY"] }, [{}, {}]);
  for (const [seat, letters] of ["ąćęłńóś", "źż"].entries()) {
    const { page } = game.players[seat];
    const devTools = await page.context().newCDPSession(page);
    const rack = await rackOf(page);
    const laid = [...letters].map((letter, index) => `${"HIJKLMN"[index]}8=${letter.toUpperCase()}`).join(" ");

    async function typeWith(modifiers: number) {
      for (const key of letters) {
        await devTools.send("Input.dispatchKeyEvent", { type: "keyDown", key, text: key, modifiers });
      }
    }

    /** Made in the page, as the protocol has no bit for AltGraph. Gives whether every key was left to the browser. */
    function raiseWith(flags: object) {
      const presses = [...letters].map((key) => ({ key, bubbles: true, cancelable: true, ...flags }));
      const raise = "(press) => document.activeElement.dispatchEvent(new KeyboardEvent('keydown', press))";
      return page.evaluate(`${JSON.stringify(presses)}.map(${raise}).every(Boolean)`);
    }

    for (const type of [() => raiseWith(ALT_GRAPH), () => typeWith(CONTROL | ALT), () => typeWith(ALT)]) {
      await type();
      await expectTiles(page).toBe(laid);
      await page.keyboard.press("Escape");
      await expectRack(page).toBe(rack);
    }

    const message = page.getByRole("textbox", { name: "Message" });
    await message.focus();
    // Only on Windows does Chromium type with Ctrl+Alt held, so here it is enough that the page lets the keys be.
    expect([await raiseWith(ALT_GRAPH), await raiseWith({ ctrlKey: true, altKey: true })]).toEqual([true, true]);
    await typeWith(ALT);
    await page.keyboard.type("13");
    expect(await message.inputValue()).toBe(`${letters}13`);
    expect([await rackOf(page), await page.locator("dialog").count()]).toEqual([rack, 0]);
  }
});

browserTest("rack order and trial tiles survive a move that covers one, chat, a reconnect and a reload", async () => {
  const { id, players, play } = await dealGame({ racks: ["CATWXYZ", "DOGREIN"] }, [null, {}]);
  const [ada, { page }] = players;
  const wire = await tapSocket(page);
  await mouseDrag(page, await centreOf(rackTile(page, "N")), await centreOf(rackTile(page, "D")));
  await rackTile(page, "D").focus();
  await page.keyboard.press("Shift+ArrowRight");
  await page.keyboard.press("Shift+ArrowRight");
  await expectRack(page).toBe("NOGDREI");
  await page.keyboard.press("ArrowLeft");
  await expect.poll(() => page.locator(":focus").getAttribute("data-tile")).toBe("G");

  await square(page, "J8").click();
  await page.keyboard.type("re");
  await expectTiles(page, "trial").toBe("J8=R K8=E");
  await play(ada, "8H CAT");

  async function expectDraftKept() {
    await expectTiles(page).toBe("H8=C I8=A J8=T K8=E");
    await expectRack(page).toBe("NOGDRI");
  }
  await expectDraftKept();
  await wire.sockets.at(-1)?.close();
  await ada.send(id, { type: "say", text: "Still there?" });
  await page.locator(".chat-card").getByText("Still there?").waitFor();
  expect(wire.sockets.length).toBeGreaterThan(1);
  await expectDraftKept();
  await page.getByRole("button", { name: "Previous move" }).click();
  await expectTiles(page).toBe("");
  await page.keyboard.press("End");
  await expectDraftKept();
  await page.reload();
  await expectDraftKept();

  await button(page, "Recall").click();
  await expectRack(page).toBe("NOGDREI");
  await button(page, "Shuffle").click();
  await expectRack(page).not.toBe("NOGDREI");
  expect([...(await rackOf(page))].sort().join("")).toBe("DEGINOR");
});

browserTest("a play shows as sent before the server answers, and comes back if it is refused", async () => {
  const [{ page }] = (await dealGame({ racks: ["CTAWXYZ"], bots: ["easy"] }, [{}])).players;
  const wire = await tapSocket(page);
  wire.holdsMoves = true;
  await page.keyboard.type("cta\n");
  await expectTiles(page, "sent").toBe("H8=C I8=T J8=A");
  await expect.poll(() => wire.held.length).toBe(1);
  wire.held[0]();
  await expectTiles(page, "refused").toBe("H8=C I8=T J8=A");
  // With only a bot at the table, there is nobody to appeal to.
  await expectStatus(page).toBe("CTA is not in the word list.");
  await page.keyboard.press("Backspace");
  await expectTiles(page, "trial").toBe("H8=C I8=T");
});

browserTest("the board, rack, clocks and Play button fit every screen", async () => {
  const deal = {
    racks: ["CATSDOG", "EEEEEEE"],
    language: "pl" as const,
    clock: { kind: "bank" as const, seconds: 900 },
  };
  const [{ page }] = (await dealGame(deal, [{ ...PHONE, locale: "pl" }, null])).players;
  for (const screen of [...Object.values(SCREENS), { width: 640, height: 360 }]) {
    await page.setViewportSize(screen);
    await page.locator(screen.width > 1000 ? ".match.wide" : ".match.compact").waitFor();
    const parts = [".crossword-frame", ".crossword-rack", ".button.play", ".player-clock"];
    await expectOnOneScreen(
      page,
      parts.map((part) => page.locator(part).first()),
    );
    const { width, height } = await boxOf(rackTile(page, "A"));
    expect(Math.round(Math.min(width, height))).toBeGreaterThanOrEqual(40);
  }
});
