import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { range } from "../../src/lib/list.ts";
import { browserTest, expectAccessible, expectOnOneScreen, newVisitor, PHONE } from "../support/browser.ts";
import { Person } from "../support/client.ts";
import { TestGroup } from "../support/groups.ts";
import { startTestSite } from "../support/site.ts";

const button = (within: Page | Locator, name: string | RegExp) => within.getByRole("button", { name });
const dialog = (page: Page) => page.getByRole("dialog").last();

/** Counts what a person really does: each click, and each field that they type in. */
async function countActions(page: Page) {
  let actions = 0;
  await page.exposeFunction("noteAction", () => actions++);
  await page.addInitScript(`
    addEventListener("click", () => noteAction(), true);
    addEventListener("input", ({ target }) => target.type === "text" && noteAction(), true);
  `);
  return () => actions;
}

browserTest("a teacher has 24 pupils playing within 10 actions, and each later round takes 2", async () => {
  const { url } = await startTestSite();
  const teacher = await newVisitor(url);
  const actions = await countActions(teacher.page);
  const screen = teacher.page;
  await teacher.open();
  await screen.getByRole("link", { name: "Start a group" }).click();
  await screen.getByLabel("Name of the group").fill("Class 4b");
  await screen.getByLabel("Your name").fill("Ms Nowak");
  await button(screen, "Create the group").click();
  await screen.getByRole("link", { name: "Projector" }).click();
  const code = await screen.locator(".way-in-code").innerText();
  const id = /g\/(\w+)/.exec(screen.url())?.[1];

  // One pupil types the code, one scans it, and the rest are sockets, since a browser costs a process.
  const [ada, bruno] = [await newVisitor(url, PHONE), await newVisitor(url, { locale: "pl" })];
  await ada.open();
  await ada.page.getByLabel("Code", { exact: true }).fill(code.toLowerCase());
  await button(ada.page, /^Join$/).click();
  await ada.page.getByLabel("Your name").fill("Ada");
  await button(ada.page, /^Join$/).click();
  await bruno.open(`join#${code.replace("-", "")}`);
  await bruno.page.getByLabel("Twoje imię").fill("Bruno");
  await button(bruno.page, /^Dołącz$/).click();
  const group = new TestGroup(id, code, new Person(url));
  async function arrive(name: string) {
    const pupil = await Person.arrive(url);
    await group.knock(pupil, name);
    await group.watch(pupil);
  }
  await Promise.all(range(22).map((index) => arrive(`Pupil ${index + 1}`)));
  await screen.getByRole("heading", { name: "24 here" }).waitFor();
  await expectOnOneScreen(screen, [screen.locator(".way-in-card svg"), screen.locator(".arrivals li").last()]);

  await button(screen, "Pair everyone").click();
  await dialog(screen).getByRole("radio", { name: "Battleship" }).click();
  await dialog(screen).getByText("Players at a table").waitFor({ state: "detached" });
  await button(screen, "Start with 24 players").click();
  for (const { page } of [ada, bruno]) await page.locator("[data-status=playing] .stage").waitFor();
  await screen.locator(".wall-board .mini-battleship").nth(11).waitFor();
  await expectOnOneScreen(screen, [screen.locator(".wall-board").last()]);
  expect(actions()).toBe(8);

  const firstTable = ada.page.url();
  await button(screen, "Next round").click();
  await button(screen, "Start with 24 players").click();
  await ada.page.waitForURL((address) => address.href !== firstTable && address.pathname.startsWith("/t/"));
  await ada.page.locator("[data-status=playing] .stage").waitFor();
  expect(actions()).toBe(10);

  await arrive("Latecomer");
  await button(screen, "Pair those waiting (1)").click();
  await screen.locator(".wall-board", { hasText: "Latecomer" }).waitFor();
  await button(screen, "Pause all").click();
  await ada.page.getByText("An organiser has paused the game.").waitFor();
  await button(screen, "Resume all").waitFor();
  await expectAccessible(screen);

  await ada.page.clock.install();
  await button(screen, "End all").click();
  await button(dialog(screen), "End all").click();
  await button(ada.page, "Stay here").waitFor();
  await ada.page.clock.runFor(13_000);
  await ada.page.getByRole("row", { name: "Ada 0 2 2" }).waitFor();
  await expectAccessible(ada.page);
});

browserTest("a pasted list gives cards, which work on any tablet until the lesson ends", async () => {
  const { url } = await startTestSite();
  const teacher = await newVisitor(url);
  await teacher.call("POST", "session");
  const { id } = await teacher.call("POST", "groups", { title: "Class 4b", name: "Ms Nowak" });
  await teacher.open(`g/${id}`);
  const desk = teacher.page;
  await button(desk, "Add from a list").click();
  await desk
    .getByLabel("Names", { exact: true })
    .fill("Lp.\tNazwisko\tImię\n1\tŻak\tZofia\n2\t<b>Lis</b>\tJan\n\tRazem\t\n");
  await desk.getByRole("checkbox", { name: "Razem" }).uncheck();
  await expectAccessible(desk);
  await button(desk, "Add 2 members").click();
  await dialog(desk).getByText("<b>Lis</b> Jan").waitFor();
  const code = await dialog(desk).locator("code").first().innerText();
  await button(dialog(desk), "Close").click();

  const tablet = await newVisitor(url, PHONE);
  const { page } = tablet;
  await tablet.open();
  await page.getByLabel("Code", { exact: true }).fill(code);
  await button(page, /^Join$/).click();
  await button(page, /^Sign in/)
    .last()
    .click();
  await page.getByText("organisers made your account").waitFor();
  expect(await page.getByRole("textbox").count()).toBe(0);
  await button(page, "Good luck!").click();
  await button(desk, "Delete this message from Żak Zofia").click();
  await page.getByText("No messages yet.").waitFor();

  await button(desk, "Challenge Żak Zofia").click();
  await button(desk, "Send the challenge").click();
  await button(desk, "Send the challenge").waitFor({ state: "detached" });
  await expectAccessible(desk);
  await button(page, "Accept").click();
  for (const player of [desk, page]) await player.locator(".stage").waitFor();
  await desk.goBack();
  await button(desk, "End the lesson").click();
  await button(dialog(desk), "End the lesson").click();
  await button(page, "I have played here before").waitFor();
  expect(await page.locator("body").innerText()).not.toContain("Zofia");
});
