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
  expect(await announcements(bruno.page)).toContain(`${markup}: <script>alert(1)</script>`);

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

browserTest("a seat link and a device link are spent by a button, and only once", async () => {
  const { url } = await startTestSite();
  const { id, players } = await startGame(url, NOUGHTS, [{}, null]);
  const [ada] = players;
  await ada.move(id, place(0));
  await chooseFromMenu(ada.page, "People");
  await dialogButton(ada.page, "Link to seat").click();
  await dialogButton(ada.page, "Make the link").click();
  const seatLink = await shownLink(ada.page);

  const [laptop, phone] = await Promise.all([newVisitor(url), newVisitor(url, PHONE)]);
  await phone.open(seatLink);
  await laptop.open(seatLink);
  await button(laptop.page, "Take the seat").click();
  await headline(laptop.page, "Your turn");
  await sees(ada.page, "Bruno’s seat is taken over through the host’s link.");
  await button(phone.page, "Take the seat").tap();
  await sees(phone.page, "This link has expired or has already been used.");
  await expectAccessible(phone.page);

  await chooseFromMenu(laptop.page, "Preferences");
  await dialogButton(laptop.page, "Continue on another device").click();
  await phone.open(await shownLink(laptop.page));
  await phone.page.reload();
  await button(phone.page, "Bring my games here").tap();
  await phone.page.getByRole("link", { name: "Your turn" }).tap();
  await headline(phone.page, "Your turn");
});
