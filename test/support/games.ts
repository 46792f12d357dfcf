import { expect } from "vitest";
import type { NewTable } from "../../src/api/http.ts";
import type { Person } from "./client.ts";

const NAMES = ["Ola", "Jan", "Ewa", "Ugo"];

/** Over HTTP. The first person is the host. */
export async function startBetween([host, ...guests]: Person[], plan: Partial<NewTable> = {}, names = NAMES) {
  const { id, keys } = await host.create({ name: names[0], seats: guests.length + 1, autoStart: true, ...plan });
  for (const [index, guest] of guests.entries()) {
    const joined = await guest.send(id, { type: "join", name: names[index + 1], sit: true }, keys.invite);
    expect(joined.refusal).toBeUndefined();
  }
  return id;
}

/** They resign from the last to the second, so their places are in the order given. */
export async function finishBetween(people: Person[], plan: Partial<NewTable> = {}, names = NAMES) {
  const id = await startBetween(people, plan, names);
  for (const person of people.slice(1).reverse()) {
    expect((await person.send(id, { type: "resign" })).refusal).toBeUndefined();
  }
  return id;
}

export async function move(person: Person, id: string, action: unknown) {
  const { turn } = await person.view(id);
  expect((await person.send(id, { type: "move", turn, action })).refusal).toBeUndefined();
}
