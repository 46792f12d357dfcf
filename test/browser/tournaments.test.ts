import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { browserTest, type Device, expectAccessible, newVisitor, PHONE, type Visitor } from "../support/browser.ts";
import { startTestSite } from "../support/site.ts";

function button(page: Page, name: string | RegExp) {
  return page.getByRole("button", { name, exact: true });
}

async function post({ context }: Visitor, url: string, path: string, data: object = {}) {
  const answer = await (await context.request.post(`${url}api/${path}`, { data })).json();
  expect(answer.refusal).toBeUndefined();
  return answer;
}

/** An organiser and some members, each in a browser of their own. */
async function club(url: string, devices: Record<string, Device>) {
  const organiser = await newVisitor(url);
  await post(organiser, url, "session");
  const { id, code } = await post(organiser, url, "groups", { title: "Club", name: "Olga" });
  const members: Visitor[] = [];
  const persons: string[] = [];
  for (const [name, device] of Object.entries(devices)) {
    const member = await newVisitor(url, device);
    persons.push((await post(member, url, "session")).person);
    await post(member, url, "groups/join", { code, name });
    members.push(member);
  }
  return { id, organiser, members, persons };
}

async function expectNoSidewaysScroll(page: Page) {
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(page.viewportSize()?.width);
}

/** From the tournament's page, by way of its group's, and back. */
async function pauseFromTheWall(desk: Page, player: Page) {
  await desk.getByRole("link", { name: "Group", exact: true }).click();
  await button(desk, "New tournament").waitFor();
  await desk.getByRole("link", { name: "Projector" }).click();
  await button(desk, "Pause all").click();
  await desk.locator(".wall-board", { hasText: "Paused" }).waitFor();
  await player.getByText("An organiser has paused the game.").waitFor();
  await desk.evaluate("history.go(-2)");
  await desk.getByText("Paused by Olga.").waitFor();
  await button(desk, "Resume all").click();
}

browserTest("three people play a Swiss to its podium, at one press a round", async () => {
  const { url } = await startTestSite();
  const { id, organiser, members } = await club(url, { Ada: PHONE, Bruno: {}, Celina: {} });
  const desk = organiser.page;
  for (const visitor of [organiser, ...members]) await visitor.open(`g/${id}`);

  await button(desk, "New tournament").click();
  await desk.getByLabel("Name", { exact: true }).fill("Winter <cup>");
  await desk.getByRole("radio", { name: "Here (3)" }).check();
  await expectAccessible(desk);
  await button(desk, "Create the tournament").click();

  const wins = new Map(members.map((member) => [member, 0]));
  for (const action of ["Start the tournament", "Start round 2"]) {
    const left = members.map(({ page }) => page.url());
    await button(desk, action).click();
    const arrived = () => members.filter(({ page }, index) => page.url().includes("/t/") && page.url() !== left[index]);
    await expect.poll(() => arrived().length).toBe(2);
    const [winner, loser] = arrived();
    for (const member of members) if (member !== loser) wins.set(member, (wins.get(member) ?? 0) + 1);
    await desk.getByText(/^Waiting for/).waitFor();
    if (action === "Start round 2") await pauseFromTheWall(desk, loser.page);
    await button(loser.page, "Resign").click();
    await loser.page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
    // The first winner stays at the table, and is called to the next from there.
    const way = winner.page.getByRole("link", { name: "Back to the tournament" });
    await (action === "Start round 2" ? way : button(winner.page, "Stay here")).click();
  }

  const phone = members[0].page;
  for (const page of [desk, phone]) await page.getByRole("list", { name: "Podium" }).waitFor();
  const rowOf = (name: string) => desk.getByRole("row").filter({ hasText: name }).locator(".tournament-points");
  for (const [index, name] of ["Ada", "Bruno", "Celina"].entries()) {
    expect(await rowOf(name).textContent()).toBe(String(wins.get(members[index])));
  }
  expect(await desk.locator(".podium [data-place='1']").textContent()).toContain("Ada");
  await button(phone, "Cross-table").click();
  await expectNoSidewaysScroll(phone);
  await expectAccessible(phone);
  await button(phone, "Ada").click();
  await phone
    .getByRole("dialog")
    .getByRole("link", { name: /^Open the game/ })
    .first()
    .click();
  await phone.locator("[data-status=finished]").waitFor();
});

browserTest(
  "over the board, phones enter and confirm a score, and a correction reaches the published link",
  async () => {
    const { url } = await startTestSite();
    const { id, organiser, members, persons } = await club(url, { Ada: PHONE, Bruno: { ...PHONE, locale: "pl" } });
    const plan = {
      title: "Club night",
      format: "roundRobin",
      double: true,
      game: "crossword",
      overTheBoard: true,
      players: persons,
    };
    const cup = await post(organiser, url, `groups/${id}/tournaments`, plan);
    const [desk, ada, bruno] = [organiser, ...members].map(({ page }) => page);
    for (const visitor of [organiser, ...members]) await visitor.open(`tournament/${cup.id}`);
    await button(desk, "Start the tournament").click();

    await button(ada, "Enter the result").click();
    await ada.getByRole("spinbutton", { name: "Ada" }).fill("412");
    await ada.getByRole("spinbutton", { name: "Bruno" }).fill("380");
    await expectAccessible(ada);
    await desk.emulateMedia({ media: "print" });
    await expect
      .poll(() => desk.locator("body").innerText())
      .toMatch(/^Club night · Round 1\s+Board[^\n]*\s+1\s+Ada\s+Bruno\s*$/);
    await desk.emulateMedia({ media: "screen" });
    await button(ada, "Save the result").click();
    await bruno.getByText("Czy to się zgadza? Ada – Bruno 412 : 380").waitFor();
    await expectNoSidewaysScroll(bruno);
    await button(bruno, "Potwierdź").click();

    await button(desk, "Manage").click();
    await desk.getByRole("checkbox", { name: /^Publish/ }).click();
    const link = await desk.getByRole("textbox", { name: "Link" }).inputValue();
    await desk.keyboard.press("Escape");
    const { page: outsider } = await newVisitor(url);
    await outsider.goto(link);
    await outsider.getByRole("row", { name: /Ada.*\+32/ }).waitFor();

    await button(desk, "Set the result: Ada – Bruno").click();
    await desk.getByRole("spinbutton", { name: "Bruno" }).fill("480");
    await button(desk, "Save the result").click();
    await outsider.getByText("Olga changed Ada – Bruno from 412 : 380 to 412 : 480.").waitFor();
    const [file] = await Promise.all([outsider.waitForEvent("download"), button(outsider, "CSV").click()]);
    expect(readFileSync(await file.path(), "utf8")).toContain("1,Bruno,1,1,0,0,68");
    await outsider.getByRole("link", { name: "Projector" }).click();
    await outsider
      .locator(".tournament-screen")
      .getByRole("row", { name: /Bruno.*\+68/ })
      .waitFor();
    await expectAccessible(outsider);
  },
);
