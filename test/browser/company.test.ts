import { expect } from "vitest";
import {
  announcements,
  browserTest,
  expectAccessible,
  newVisitor,
  PHONE,
  spectate,
  startGame,
} from "../support/browser.ts";
import { Person } from "../support/client.ts";
import { startTestSite } from "../support/site.ts";
import { button, chooseFromMenu, dialogButton, headline, NOUGHTS, place, say, sees, shownLink } from "./tables.ts";

browserTest("names and chat stay text, and a phone marks what is unread", async () => {
  const { url } = await startTestSite();
  const markup = "<img src=x><b>Ada";
  const { players } = await startGame(url, { ...NOUGHTS, name: markup }, [{}, PHONE]);
  const [ada, bruno] = players;
  await say(ada.page, "<script>alert(1)</script>");
  await say(ada.page, "x".repeat(500));
  await button(bruno.page, "Chat, 2 new messages").waitFor();
  await expect.poll(() => announcements(bruno.page)).toContain(`${markup}: <script>alert(1)</script>`);

  await bruno.page.reload();
  await button(bruno.page, "Chat, 2 new messages").tap();
  await sees(bruno.page, "<script>alert(1)</script>");
  expect(await bruno.page.locator("main b, main script, img[src=x]").count()).toBe(0);
  expect(await bruno.page.locator(".chat-log").evaluate((log) => log.scrollWidth - log.clientWidth)).toBe(0);
  await expectAccessible(bruno.page);
  await dialogButton(bruno.page, "Close").tap();
  await button(bruno.page, "Chat").waitFor();
  await bruno.page.reload();
  await button(bruno.page, "Chat").waitFor();
});

browserTest("Polish letters reach the chat with AltGr, Ctrl+Alt and Option", async () => {
  const { url } = await startTestSite();
  const { players } = await startGame(url, { game: "crossword" }, [{}, null]);
  const { page } = players[0];
  const message = page.getByRole("textbox", { name: "Message" });
  await message.focus();
  const devTools = await page.context().newCDPSession(page);
  const [ALT, CONTROL] = [1, 2];
  for (const modifiers of [0, ALT | CONTROL, ALT]) {
    if (modifiers === 0) await page.keyboard.down("AltGraph");
    for (const key of "ąćęłńóśźż") {
      // As a system does it: the key goes down with its modifiers, and the letter follows unless that was cancelled.
      await devTools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, modifiers });
      await devTools.send("Input.dispatchKeyEvent", { type: "char", key, text: key });
    }
    await page.keyboard.up("AltGraph");
  }
  expect(await message.inputValue()).toBe("ąćęłńóśźż".repeat(3));
});

browserTest("a mute survives a reload and a rematch, in which the other player moves first", async () => {
  const { url } = await startTestSite();
  const table = await startGame(url, NOUGHTS, [{}, {}]);
  const [ada, bruno] = table.players;
  const spectator = await spectate(url, table);
  await say(bruno.page, "first taunt");
  await sees(ada.page, "first taunt");
  await chooseFromMenu(ada.page, "People");
  await sees(ada.page, "1 more person is looking on.");
  await expectAccessible(ada.page);
  await dialogButton(ada.page, "Mute").click();
  await ada.page.reload();
  await sees(ada.page, "The game begins.");
  expect(await ada.page.getByText("taunt").count()).toBe(0);

  await button(ada.page, "Resign").click();
  await dialogButton(ada.page, "Cancel").click();
  expect((await ada.view(table.id)).status).toBe("playing");
  await button(ada.page, "Resign").click();
  await dialogButton(ada.page, "Resign").click();
  await sees(ada.page, "Bruno wins");
  await button(ada.page, "Rematch").click();
  await sees(ada.page, "Waiting for an answer from Bruno.");
  await sees(bruno.page, "Ada offers a rematch.");
  await button(bruno.page, "Join rematch").click();
  await headline(bruno.page, "Your turn");
  await spectator.page.getByRole("link", { name: "Watch rematch" }).click();
  await headline(spectator.page, "Waiting for Bruno");

  await say(bruno.page, "second taunt");
  await sees(spectator.page, "second taunt");
  await say(ada.page, "good luck");
  await sees(ada.page, "good luck");
  expect(await ada.page.getByText("taunt").count()).toBe(0);
});

browserTest("the host turns the chat off and bars spectators", async () => {
  const { url } = await startTestSite();
  const table = await startGame(url, NOUGHTS, [{}, null]);
  const { page } = table.players[0];
  const latecomer = await newVisitor(url);
  await latecomer.open(`t/${table.id}#${table.keys.invite}`);
  await sees(latecomer.page, "The game has already started, so you are watching.");

  await chooseFromMenu(page, "Table settings");
  await page.getByLabel("Players", { exact: true }).and(page.getByRole("radio")).check();
  await sees(latecomer.page, "Only the players can chat here.");
  await page.getByLabel("Nobody").check();
  await sees(latecomer.page, "The host has turned the chat off.");
  await page.getByLabel("Allow spectators").uncheck();
  await sees(latecomer.page, "This table does not admit spectators.");
});

browserTest("a device link is spent by a button, and only once", async () => {
  const { url } = await startTestSite();
  const { players } = await startGame(url, NOUGHTS, [{}, null]);
  const [ada] = players;
  await chooseFromMenu(ada.page, "Playing as Ada");
  await ada.page.getByRole("link", { name: "Code, devices and data" }).click();
  await button(ada.page, "Continue on another device").click();
  const link = await shownLink(ada.page);

  const [laptop, phone] = await Promise.all([newVisitor(url), newVisitor(url, PHONE)]);
  await laptop.open(link);
  await phone.open(link);
  await phone.page.reload();
  await button(phone.page, "Bring my games here").tap();
  await phone.page.getByRole("link", { name: "Your turn" }).tap();
  await headline(phone.page, "Your turn");
  await button(laptop.page, "Bring my games here").click();
  await sees(laptop.page, "This link has expired or has already been used.");
  await expectAccessible(laptop.page);
});

browserTest("a stranger who has left can be muted and removed, and the host is left with a working link", async () => {
  const { url } = await startTestSite();
  const ada = await newVisitor(url, PHONE);
  const { id, keys } = await ada.createTable({ ...NOUGHTS, name: "Ada", options: { listed: true } });
  const { page } = ada;
  await ada.open(`t/${id}#${keys.invite}`);
  const stranger = await Person.arrive(url);
  await stranger.send(id, { type: "join", name: "Ugo" });
  await stranger.send(id, { type: "say", text: "rude line" });
  await stranger.send(id, { type: "leave" });
  await button(page, "People").tap();
  await sees(page, "has left");
  await dialogButton(page, "Mute").tap();
  await stranger.send(id, { type: "join", name: "rude name" });
  await page.getByText("has left").waitFor({ state: "detached" });
  expect(await page.content()).not.toContain("rude");

  await dialogButton(page, "Remove").tap();
  await sees(page, "The table stops being public.");
  await dialogButton(page, "Remove").tap();
  await sees(page, "The old links no longer work.");
  await expectAccessible(page);
  expect(await page.content()).not.toMatch(/rude|Ugo/);
  const link = await page.getByRole("dialog").getByRole("textbox", { name: "Link" }).inputValue();
  const { hash } = new URL(link);
  await page.waitForURL((address) => address.hash === hash);
  expect((await new Person(url).view(id, hash.slice(1))).rights.access).toBe("invited");
});

browserTest("a player whom the host removes loses the chat, and plays on", async () => {
  const { url } = await startTestSite();
  const { id, players } = await startGame(url, NOUGHTS, [{}, {}]);
  const [ada, bruno] = players;
  await chooseFromMenu(ada.page, "People");
  await dialogButton(ada.page, "Remove").click();
  await sees(ada.page, "They keep their seat and this game.");
  await dialogButton(ada.page, "Remove").click();
  await sees(bruno.page, "The host has removed you from the chat.");
  await ada.move(id, place(0));
  await headline(bruno.page, "Your turn");
  await button(bruno.page, "Resign").click();
  await dialogButton(bruno.page, "Resign").click();
  await sees(bruno.page, "Ada wins");
});
