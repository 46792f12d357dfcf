import { expect } from "vitest";
import { browserTest, expectAccessible, newVisitor, PHONE } from "../support/browser.ts";
import { LAN_HOST } from "../support/chromium.ts";
import { freePort } from "../support/programs.ts";
import { startServer } from "../support/server.ts";
import { startTestSite } from "../support/site.ts";
import { button, chooseFromMenu, dialogButton, headline, NOUGHTS, place, say, sees, shownLink } from "./tables.ts";

browserTest("over plain HTTP on a LAN, a host copies a link and a guest sits down with a name and a tap", async () => {
  const url = (await startTestSite()).url.replace("127.0.0.1", LAN_HOST);
  const host = await newVisitor(url);
  await host.open();
  expect(await host.page.evaluate("[isSecureContext, 'clipboard' in navigator]")).toEqual([false, false]);
  await host.page.getByRole("link", { name: "Play with friends" }).nth(1).click();
  await button(host.page, "Open the table").click();
  await sees(host.page, "Please give a name.");
  await host.page.getByLabel("Your name").fill("Ada");
  await host.page.getByLabel("Per move").check();
  await host.page.getByLabel("Time", { exact: true }).selectOption("3 days");
  await host.page.getByText("More settings").click();
  await expectAccessible(host.page);
  await button(host.page, "Open the table").click();

  await button(host.page, "Copy").click();
  await button(host.page, "Copied").waitFor();
  const message = host.page.getByRole("textbox", { name: "Message" });
  await message.press("ControlOrMeta+V");
  const invitation = await shownLink(host.page);
  expect(await message.inputValue()).toBe(invitation);
  expect(await host.page.getByText("Only this computer").count()).toBe(0);
  await button(host.page, "QR code").click();
  await host.page.locator(".qr-code path[d^=M]").waitFor();
  await expectAccessible(host.page);

  const guest = await newVisitor(url, PHONE);
  await guest.open(invitation);
  await sees(guest.page, "3 days a move");
  expect(await guest.page.context().cookies()).toEqual([]);
  await expectAccessible(guest.page);
  await guest.page.getByLabel("Your name").fill("ADA");
  await button(guest.page, "Take a seat").tap();
  await sees(guest.page, "Someone here is already called ADA.");
  await guest.page.getByLabel("Your name").fill("Bruno");
  await button(guest.page, "Take a seat").tap();
  await sees(guest.page, "Ada will start the game.");
  await say(guest.page, "hello");
  await sees(host.page, "hello");

  await button(host.page, "Start the game").click();
  await guest.page.locator(".stage").waitFor();
  await guest.page.reload();
  await guest.page.locator(".player", { hasText: "Bruno" }).getByText("you").waitFor();

  await host.page.getByRole("link", { name: "Home page" }).click();
  await button(host.page, "Preferences").click();
  expect(await host.page.getByLabel("Notify me").isDisabled()).toBe(true);
  await sees(host.page, "this one is on plain HTTP");
});

browserTest("the host arranges the seats, and the link to watch gives none", async () => {
  const { url } = await startTestSite();
  const [host, guest, watcher] = await Promise.all([newVisitor(url), newVisitor(url), newVisitor(url)]);
  const table = await host.createTable({ ...NOUGHTS, name: "Ada", seats: 3 });
  await host.open(`t/${table.id}`);
  await sees(host.page, "Only this computer can open this link.");
  expect(await button(host.page, "Start the game").isDisabled()).toBe(true);

  await host.page.getByLabel("To watch").check();
  await watcher.open(await shownLink(host.page));
  await watcher.page.getByLabel("Your name").fill("Wanda");
  await button(watcher.page, "Join the chat").click();
  await sees(host.page, "Wanda joins the table.");
  expect(await watcher.page.getByRole("button", { name: /seat|Sit/ }).count()).toBe(0);

  await button(host.page, "Stand up").click();
  await host.page.getByRole("button", { name: "Sit here" }).nth(2).click();
  await button(host.page, "Add a bot").first().click();
  await host.page.getByRole("button", { name: "Hard" }).click();
  await sees(watcher.page, "hard");
  await guest.join(table, "Bruno");
  await expect.poll(() => watcher.page.locator(".seat bdi").allTextContents()).toEqual(["Bot", "Bruno", "Ada"]);

  await guest.open(`t/${table.id}#${table.keys.invite}`);
  await sees(guest.page, "Ada will start the game.");
  await button(host.page, "Remove: Bruno").click();
  await dialogButton(host.page, "Remove").click();
  await sees(guest.page, "The host has removed you from this table.");
  await expectAccessible(guest.page);
  await guest.page.context().clearCookies();
  await button(guest.page, "Try again").click();
  await sees(guest.page, "This link no longer works.");

  await button(host.page, "Close the table").click();
  await dialogButton(host.page, "Close the table").click();
  await sees(host.page, "Pull up a chair.");
  await sees(watcher.page, "There is no such table");
});

browserTest("the home page puts games that wait on me first, and shows a stranger only listed tables", async () => {
  const { url, clock } = await startTestSite();
  const [ada, bruno, stranger] = await Promise.all([newVisitor(url), newVisitor(url), newVisitor(url, PHONE)]);
  const plan = { ...NOUGHTS, name: "Ada", seats: 2, autoStart: true };
  const waiting = await ada.createTable(plan);
  await bruno.join(waiting, "Bruno");
  clock.advance(3 * 3_600_000);
  const later = await ada.createTable(plan);
  await bruno.join(later, "Celina");
  await ada.move(later.id, place(0));
  await bruno.createTable({ game: "battleship", name: "Bruno", options: { listed: true } });

  await ada.open();
  const mine = ada.page.getByRole("region", { name: "Your games" }).getByRole("link");
  await expect
    .poll(() => mine.allInnerTexts())
    .toEqual([
      expect.stringMatching(/Bruno.*Your turn/s),
      expect.stringMatching(/Celina.*Waiting for Celina.*Last move: a1 \(You\)/s),
    ]);
  await expect.poll(() => ada.page.title()).toContain("Your turn");
  await expectAccessible(ada.page);

  await stranger.open();
  const listed = stranger.page.locator(".table-row");
  await expect.poll(() => listed.allInnerTexts()).toEqual([expect.stringMatching(/^Bruno.*1 free seat.*Battleship/s)]);
  expect(await stranger.page.evaluate("document.documentElement.scrollWidth")).toBe(360);
  await listed.tap();
  await sees(stranger.page, "Bruno invites you to play");
  await stranger.open(`t/${waiting.id}`);
  await sees(stranger.page, "There is no such table");

  await ada.send(later.id, { type: "setOptions", options: { listed: true } });
  await stranger.open(`t/${later.id}`);
  await chooseFromMenu(stranger.page, "Share");
  expect(await shownLink(stranger.page)).toBe(stranger.page.url());
});

browserTest("under a sub-path, playing the computer takes two clicks, and links keep the path", async () => {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}/games/`;
  await startServer({ port, args: ["--public-url", url] });
  const visitor = await newVisitor(url);
  const { page } = visitor;
  const paths: string[] = [];
  page.on("request", (request) => paths.push(new URL(request.url()).pathname));

  await visitor.open();
  await button(page, "Play the computer").first().click();
  await page.getByRole("button", { name: "Easy" }).waitFor();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Easy" }).click();
  await headline(page, "Your turn");
  await sees(page, "English tiles");
  await page.reload();
  await headline(page, "Your turn");
  expect(await page.locator(".player bdi").allTextContents()).toEqual(["Guest", "Bot"]);

  await button(page, "Menu").click();
  await dialogButton(page, "Share").click();
  expect(await shownLink(page)).toContain(`${page.url()}#`);
  expect(page.url()).toContain(`${url}t/`);
  expect(paths.filter((path) => !path.startsWith("/games/"))).toEqual([]);
});

browserTest("the form asks for the operator's code, and seats the bots that it was asked for", async () => {
  const { url } = await startServer({ args: ["--create-code", "żółw"] });
  const visitor = await newVisitor(url, PHONE);
  const { page } = visitor;
  await visitor.open("new/crossword");
  await page.getByLabel("Your name").fill("Ada");
  await page.getByText("More settings").tap();
  await page.getByRole("group", { name: "Seats" }).getByLabel("3").check();
  await page.getByRole("group", { name: "Computer players" }).getByLabel("2").check();
  await page.getByLabel("Whole game").check();
  await page.getByLabel("Access code").fill("zolw");
  await button(page, "Open the table").tap();
  await sees(page, "That is not this server’s access code.");
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
  await page.getByLabel("Access code").fill("żółw");
  await button(page, "Open the table").tap();
  await expect.poll(() => page.locator(".player bdi").allTextContents()).toEqual(["Ada", "Bot", "Bot 2"]);
  expect(await page.getByRole("timer").allTextContents()).toEqual([expect.stringMatching(/^\d+:\d\d$/), "∞", "∞"]);
});

browserTest("a table that admits classic clients takes their rules and shows its port", async () => {
  const port = await freePort();
  const { url } = await startServer({ args: ["--classic-ports", `${port}-${port}`] });
  const visitor = await newVisitor(url);
  const { page } = visitor;
  await visitor.open("new/battleship");
  await page.getByLabel("Your name").fill("Ada");
  await page.getByText("More settings").click();
  await page.getByLabel("Admit classic clients").check();
  await button(page, "Open the table").click();
  await page.getByText(new RegExp(`Classic clients connect to \\S+:${port}`)).waitFor();
  expect(await page.locator(".banner").innerText()).toContain("open fleets");
});
