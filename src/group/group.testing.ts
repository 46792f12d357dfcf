import { pick, type Random } from "../lib/random.ts";
import type { GroupCommand, GroupCommandInput } from "./commands.ts";
import type { Group } from "./group.ts";

/** Any command, about any of these people. A new type of command that is missing here is a type error. */
export function randomGroupCommand(group: Group, people: readonly string[], random: Random): GroupCommandInput {
  const [person, other] = [pick(people, random), pick(people, random)];
  const isOn = random(4) > 0;
  const terms = { game: pick(["crossword", "battleship"] as const, random) };
  const table = pick([...group.offers.keys(), "none"], random);
  const fields: Record<GroupCommand["type"], object> = {
    say: { text: `Secret line ${random(1000)}` },
    leave: {},
    offer: { terms, invited: isOn ? [person] : [] },
    accept: { table },
    decline: { table },
    start: { table },
    setTitle: { title: `Secret title ${random(1000)}` },
    setOptions: { options: { spectators: isOn, approval: random(5) === 0 } },
    setDoor: { open: isOn },
    replaceCode: {},
    approve: { people },
    turnAway: { people: [person] },
    rename: { person, name: `Secret name ${random(1000)}` },
    remove: { person },
    setRole: { person, role: pick(["owner", "organiser", "member"], random) },
    attach: { from: person, to: other },
    deleteLine: { line: group.chat.at(-1)?.id ?? 0 },
    pair: { terms, people, endRound: !isOn },
    pause: {},
    resume: {},
    end: { tables: [...group.tables.keys()].slice(0, 1) },
    endLesson: {},
  };
  const [type, rest] = pick(Object.entries(fields), random);
  return { type, ...rest } as GroupCommandInput;
}
