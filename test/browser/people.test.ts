import type { Page } from "playwright-core";
import { expect } from "vitest";
import {
  boxOf,
  browserTest,
  expectAccessible,
  newVisitor,
  PHONE,
  startGame,
  type Visitor,
} from "../support/browser.ts";
import { Person } from "../support/client.ts";
import { startTestSite } from "../support/site.ts";
import { button, chooseFromMenu, dialogButton, headline, NOUGHTS, say, sees } from "./tables.ts";

const THREE_DAYS = { kind: "perMove", seconds: 259_200 } as const;

const storageOf = (page: Page) => page.evaluate<string>("JSON.stringify(localStorage)");
const message = (page: Page) => page.getByRole("textbox", { name: "Message" });
const codeField = (page: Page) => page.getByLabel("Personal code", { exact: true });

function expectGames(page: Page, tables: string[]) {
  const listed = () => page.locator("a[href^='t/']").evaluateAll((links) => links.map((a) => a.pathname).sort());
  return expect.poll(listed).toEqual(tables.map((table) => `/t/${table}`).sort());
}

async function linesSaid(visitor: Visitor, table: string) {
  const { entries } = await visitor.view(table);
  return entries.flatMap(({ event }) => (event.type === "said" ? [[event.person, event.text]] : []));
}

browserTest("a player who loses the cookie in a slow game comes back by their code to the same rack", async () => {
  const { url } = await startTestSite();
  const { id, keys, players } = await startGame(url, { game: "crossword", clock: THREE_DAYS }, [PHONE, null]);
  const [ada] = players;
  const { page } = ada;
  const rack = async () => {
    await page.locator(".crossword-rack .crossword-tile").nth(6).waitFor();
    return (await page.locator(".crossword-rack .crossword-tile").allTextContents()).sort();
  };
  const tiles = await rack();

  await button(page, "Get my code").waitFor();
  const board = await boxOf(page.locator(".crossword-place"));
  expect(board.height, "the offer takes no room from the board").toBeGreaterThan(350);
  await button(page, "Get my code").tap();
  await dialogButton(page, "Get my code").tap();
  const code = await page.getByRole("dialog").locator("code").innerText();
  expect(await page.locator("form [autocomplete=new-password]").inputValue()).toBe(code);
  await expectAccessible(page);
  await page.evaluate("window.print = () => {}");
  await button(page, "Print the card").tap();
  await page.emulateMedia({ media: "print" });
  expect(await page.locator("body").innerText()).toMatch(new RegExp(`^Ada\\n.*${url}sign-in\\s+${code}[^\\d]*$`, "s"));
  await page.emulateMedia({ media: "screen" });
  await button(page, "Save and close").tap();
  await page.locator(".code-offer").waitFor({ state: "detached" });

  await ada.closeApp();
  await ada.context.clearCookies();
  await ada.open(`t/${id}#${keys.invite}`);
  await button(page, "I have played here before").waitFor();
  await ada.open(`t/${id}`);
  await sees(page, "There is no such table");
  await button(page, "I have played here before").tap();
  await codeField(page).fill(code.slice(0, -1));
  await page.keyboard.press("Enter");
  await sees(page, "A personal code has 16 letters and digits, and this has 15.");
  await expectAccessible(page);
  await codeField(page).fill(code.toLowerCase().replaceAll("-", " "));
  await page.keyboard.press("Enter");
  expect(await rack()).toEqual(tiles);
  expect(await page.locator(".code-offer").count()).toBe(0);
});

browserTest("two people share a browser, and neither sees or sends what is the other's", async () => {
  const { url } = await startTestSite();
  const { id, players } = await startGame(url, NOUGHTS, [null, null]);
  const [tablet, bruno] = players;
  const ada = (await tablet.call("GET", "me")).person;
  let holdsCommands = true;
  await tablet.context.routeWebSocket(/socket/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => (holdsCommands && text.includes('"command"')) || server.send(text));
  });
  await tablet.open(`t/${id}`);
  const { page } = tablet;
  await say(page, "unsent line");
  await message(page).fill("half a thought");
  const otherTab = await tablet.context.newPage();
  await otherTab.goto(page.url());
  await headline(otherTab, "Your turn");

  // Her opponent is the hardest case: he may open the same table, and speak at it.
  const { id: his } = await bruno.createTable({ ...NOUGHTS, name: "Bruno" });
  await chooseFromMenu(page, "Playing as Ada");
  await dialogButton(page, "Someone with a code").click();
  await codeField(page).fill((await bruno.call("POST", "me/code")).code);
  await dialogButton(page, "Sign in").click();
  for (const tab of [page, otherTab]) await button(tab, "Playing as Bruno").waitFor();
  await otherTab.close();
  await expectGames(page, [his, id]);
  holdsCommands = false;
  await tablet.open(`t/${id}`);
  expect(await message(page).inputValue()).toBe("");
  await say(page, "his line");
  await expect.poll(async () => (await linesSaid(bruno, id)).map(([, text]) => text)).toEqual(["his line"]);

  await tablet.open(`t/${id}?as=${ada}`);
  await headline(page, "Your turn");
  expect([page.url(), await message(page).inputValue()]).toEqual([`${url}t/${id}`, "half a thought"]);
  await expect.poll(() => linesSaid(bruno, id)).toContainEqual([ada, "unsent line"]);
  await tablet.open(`t/${his}`);
  await sees(page, "There is no such table");
  await tablet.open();
  await button(page, "Playing as Ada").click();
  await dialogButton(page, "Bruno").waitFor();
  await expectGames(page, [id]);
  await expectAccessible(page);

  await dialogButton(page, "Sign out").click();
  await sees(page, "you will not be able to get back to your games");
  await dialogButton(page, "Sign out anyway").click();
  await button(page, "Sign in").click();
  expect(await storageOf(page)).not.toMatch(new RegExp(`Ada|thought|${ada}`));
  await expectGames(page, []);
  await dialogButton(page, "Bruno").click();
  await button(page, "Playing as Bruno").waitFor();
});

browserTest("the next child takes an invitation as someone new, and what 0.1.0 stored stays the first's", async () => {
  const { url } = await startTestSite();
  const tablet = await newVisitor(url, PHONE);
  const { page } = tablet;
  const { id: hers } = await tablet.createTable({ ...NOUGHTS, name: "Ada" });
  await tablet.closeApp();
  await page.evaluate(`localStorage.setItem("stolik.name", '"Ada K."')`);
  const { id, keys } = await (await Person.arrive(url)).create();

  await tablet.open(`t/${id}#${keys.invite}`);
  expect(await page.getByLabel("Your name").inputValue()).toBe("Ada K.");
  await button(page, "I am not Ada").tap();
  await dialogButton(page, "Someone new").tap();
  await button(page, "I have played here before").waitFor();
  expect(await page.getByLabel("Your name").inputValue()).toBe("");
  await page.getByLabel("Your name").fill("Celina");
  await button(page, "Take a seat").tap();
  // Her name shows before the table has her.
  await page.locator("form.invitation").waitFor({ state: "detached" });
  await button(page, "Playing as Celina").waitFor();
  await tablet.open();
  await button(page, "Playing as Celina").tap();
  await expectGames(page, [id]);
  await dialogButton(page, "Ada").tap();
  await button(page, "Playing as Ada").waitFor();
  await expectGames(page, [hers]);
});

browserTest("a card's link signs in a phone, which is then signed out from afar; its owner leaves", async () => {
  const { url } = await startTestSite();
  const { id, players } = await startGame(url, NOUGHTS, [null, null]);
  const [laptop, bruno] = players;
  const { code } = await laptop.call("POST", "me/code");
  const phone = await newVisitor(url);
  await phone.open(`sign-in#${code.replaceAll("-", "")}`);
  await expect.poll(() => phone.page.url()).toBe(`${url}sign-in`);
  await phone.page.locator("form").getByRole("button", { name: "Sign in" }).click();
  await phone.page.locator(`a[href='t/${id}']`).click();
  await message(phone.page).fill("a secret draft");

  await laptop.open("me");
  const { page } = laptop;
  await page.getByRole("button", { name: "Sign out: " }).click();
  await dialogButton(page, "Sign out").click();
  await sees(phone.page, "There is no such table");
  expect(await storageOf(phone.page)).not.toMatch(/Ada|secret/);
  await expectAccessible(page);

  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download my data").click()]);
  expect(JSON.parse((await (await file.createReadStream()).toArray()).join("")).tables).toMatchObject([{ id }]);
  await button(page, "Delete me").click();
  await dialogButton(page, "Delete for good").click();
  await sees(page, "Pull up a chair.");
  expect([await laptop.context.cookies(), await storageOf(page)]).toEqual([[], expect.not.stringContaining("Ada")]);
  expect(JSON.stringify(await bruno.view(id))).not.toContain('"Ada"');
});
