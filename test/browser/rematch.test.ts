import { expect } from "vitest";
import { browserTest, expectAccessible, PHONE, startGame } from "../support/browser.ts";
import { startTestSite } from "../support/site.ts";
import { button, headline, NOUGHTS, sees } from "./tables.ts";

browserTest("a rematch is declined, offered again, and started without a player who has gone", async () => {
  const { url } = await startTestSite();
  const settings = { ...NOUGHTS.settings, side: 7, row: 5 };
  const { id, players } = await startGame(url, { ...NOUGHTS, settings }, [PHONE, {}, null]);
  const [ada, bruno, celina] = players;
  await ada.send(id, { type: "say", text: "well played" });
  for (const player of [bruno, celina]) await player.send(id, { type: "resign" });

  await button(bruno.page, "Rematch").click();
  await sees(bruno.page, "Waiting for an answer from Ada and Celina (away).");
  await sees(bruno.page, "well played");
  await button(ada.page, "Decline").tap();
  await sees(bruno.page, "Ada declines the rematch.");
  await button(bruno.page, "Take it back").click();
  await sees(bruno.page, "The rematch is called off.");

  await button(ada.page, "Rematch").tap();
  await button(bruno.page, "Join rematch").waitFor();
  await button(bruno.page, "Join rematch").click();
  await button(ada.page, "Start without the others").waitFor();
  await expectAccessible(ada.page);
  await button(ada.page, "Start without the others").tap();
  await headline(bruno.page, "Your turn");
  await headline(ada.page, "Waiting for Bruno");
});

browserTest("an offer shows as one on the home page, and its table leads back when it is taken back", async () => {
  const { url } = await startTestSite();
  const { id, players } = await startGame(url, NOUGHTS, [null, {}]);
  const [ada, bruno] = players;
  const { page } = bruno;
  await ada.send(id, { type: "resign" });
  await ada.send(id, { type: "rematch" });
  await bruno.open("");
  await sees(page, "Rematch offered");
  expect(await page.title()).not.toContain("Your turn");
  await page.getByText("Rematch offered").click();
  await button(page, "I am ready").waitFor();
  await ada.send(id, { type: "declineRematch" });
  await button(page, "Rematch").waitFor();
});
