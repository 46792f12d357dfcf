import { expect, test, vi } from "vitest";
import { BORROWED_DEVICE_LIFETIME } from "../src/api/people.ts";
import { MINUTE } from "../src/lib/duration.ts";
import type { Person } from "./support/client.ts";
import { QUBIC, signIn, TestGroup } from "./support/groups.ts";
import { freezeDate, startTestSite } from "./support/site.ts";

/** The owner has made Jan's card, and a second organiser Zofia's. */
async function startClass() {
  const site = await startTestSite();
  const group = await TestGroup.create(site.url);
  const [assistant, ada] = await group.admit(["Assistant", "Ada"]);
  await group.do({ type: "setRole", person: assistant.id, role: "organiser" });
  const [jan] = await group.manage(["Jan"]);
  const { cards } = await group.post("members", { names: ["Zofia"] }, assistant);
  return { ...site, group, assistant, ada, jan, zofia: await signIn(site.url, cards[0].code) };
}

async function waysIn(member: Person & { code: string }) {
  const isSignedIn = (await member.request("GET", "api/me")).body.person === member.id;
  return { card: (await signIn(member.url, member.code)).id === member.id, device: isSignedIn };
}

const BOTH = { card: true, device: true };
const NEITHER = { card: false, device: false };

test.each<[string, (lesson: Awaited<ReturnType<typeof startClass>>) => Promise<unknown>]>([
  ["is removed", ({ group, assistant }) => group.do({ type: "remove", person: assistant.id })],
  ["leaves", ({ group, assistant }) => group.do({ type: "leave" }, assistant)],
  ["loses the role", ({ group, assistant }) => group.do({ type: "setRole", person: assistant.id, role: "member" })],
  ["is attached", ({ group, assistant, ada }) => group.do({ type: "attach", from: assistant.id, to: ada.id })],
  [
    "is deleted",
    async ({ assistant, clock, zofia }) => {
      await assistant.request("POST", "api/me/delete", { person: assistant.id });
      clock.advance(MINUTE);
      await expect.poll(() => waysIn(zofia)).toEqual(NEITHER);
    },
  ],
])("the cards that an organiser made, and no others, stop working when that organiser %s", async (_, depart) => {
  const lesson = await startClass();
  const { url, group, jan, zofia } = lesson;
  await depart(lesson);
  expect([await waysIn(zofia), await waysIn(jan)]).toEqual([NEITHER, BOTH]);
  await expect.poll(async () => (await group.state()).members.get(zofia.id)?.cardBy).toBeUndefined();
  const { cards } = await group.post("cards", { people: [zofia.id] });
  expect((await signIn(url, cards[0].code)).id).toBe(zofia.id);
});

test("a voiding that failed is found by the sweep, and pauses a game that would be lost on time", async () => {
  const { group, assistant, ada, zofia, context, clock } = await startClass();
  const [table] = await group.pair([ada, zofia], { ...QUBIC, clock: { kind: "perMove", seconds: 600 } });
  vi.spyOn(context.store.people, "voidCodes").mockRejectedValueOnce(new Error("The disk is full."));
  await group.do({ type: "remove", person: assistant.id });
  expect(await waysIn(zofia)).toEqual(BOTH);
  clock.advance(MINUTE);
  await expect.poll(async () => (await ada.view(table)).waitingOn).toEqual([]);
  await expect.poll(() => waysIn(zofia)).toEqual(NEITHER);
});

test("cards outlast the last organiser, since nobody could replace them", async () => {
  const { group, assistant, ada, jan } = await startClass();
  await group.do({ type: "leave" }, assistant);
  await group.owner.request("POST", "api/me/delete", { person: group.owner.id });
  await group.do({ type: "say", text: "Hello" }, ada);
  expect(await waysIn(jan)).toEqual(BOTH);
});

test("a managed member's card goes with their entry, and they have some hours to finish a game", async () => {
  const passTime = freezeDate();
  const { group, ada, jan, zofia } = await startClass();
  const [table] = await group.pair([ada, zofia]);
  await group.do({ type: "attach", from: jan.id, to: ada.id });
  await group.do({ type: "remove", person: zofia.id });
  expect([await waysIn(jan), await waysIn(zofia)]).toEqual([NEITHER, { card: false, device: true }]);
  expect((await zofia.request("POST", "api/transfers", {})).body.refusal.code).toBe("borrowedDevice");
  expect((await zofia.send(table, { type: "resign" })).refusal).toBeUndefined();
  passTime(BORROWED_DEVICE_LIFETIME);
  expect(await waysIn(zofia)).toEqual(NEITHER);
  expect((await ada.request("GET", "api/games")).body.games).toMatchObject([{ id: table }]);
});
