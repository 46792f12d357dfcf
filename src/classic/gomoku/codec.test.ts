import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { range } from "../../lib/list.ts";
import { expectAtEverySplit, fuzz, readInPieces } from "../reader.testing.ts";
import { fault } from "../reader.ts";
import { type Element, GomokuReader, LONGEST_FROM_CLIENT, LONGEST_FROM_SERVER, writeElement } from "./codec.ts";
import { chatXml, joinedXml, moveXml, requestXml, STREAM, settingsXml } from "./samples.testing.ts";

const newReader = () => new GomokuReader(LONGEST_FROM_CLIENT);
const read = (xml: string) => readInPieces(newReader, Buffer.from(STREAM + xml)).slice(1);
const move = (player: number, x: number, y: number, z: number) => ({ player, point: { x, y, z } });

const EVERY_ELEMENT: [string, Element][] = [
  [settingsXml({ timer: 30 }), { type: "settings", row: 5, scale: 2, players: 2, timer: 30, playing: false }],
  [requestXml("Nicolò", "spectator"), { type: "joinRequest", mode: "spectator", name: "Nicolò" }],
  ["<joinACK>-1</joinACK>", { type: "joinACK", id: -1 }],
  ["<joinNAK>2</joinNAK>", { type: "joinNAK", cause: 2 }],
  [joinedXml(0, "Anna"), { type: "playerJoined", id: 0, name: "Anna", mode: "player" }],
  ["<playerLeft>2</playerLeft>", { type: "playerLeft", id: 2 }],
  ["<startGame/>", { type: "startGame" }],
  [
    `<history>${moveXml(0, 1, 2, 3)}${moveXml(1, 4, 5, 6)}</history>`,
    { type: "history", moves: [move(0, 1, 2, 3), move(1, 4, 5, 6)] },
  ],
  [moveXml(1, 26, 0, 4), { type: "move", ...move(1, 26, 0, 4) }],
  [chatXml("&lt;a&gt; &amp; &quot;b&apos;"), { type: "chatMessage", text: `<a> & "b'` }],
  ["</stream>", { type: "close" }],
];

describe("an element", () => {
  it.each(EVERY_ELEMENT)("%s is read and written", (xml, element) => {
    expect(read(xml)).toEqual([element]);
    expect(writeElement(element).toString()).toBe(xml);
  });

  it.each([
    [settingsXml({ playing: " 1 " }), { type: "settings", playing: true }],
    [moveXml(1, 2, 3, 4).replaceAll(">", ">\r\n  "), move(1, 2, 3, 4)],
    [joinedXml(1, "Ugo").replace("<type>", "<color>red</color><type>"), { name: "Ugo", mode: "player" }],
    [`<!-- hm --><?pi?>${chatXml("a<![CDATA[<b>]]>&#x17C;")}`, { text: "a<b>ż" }],
    ["<history/>", { type: "history", moves: [] }],
    [`<future>${moveXml(0, 0, 0, 0)}</future>`, { type: "unreadable", name: "future" }],
    ["<move><player>0</player></move>", { type: "unreadable", name: "move" }],
    [moveXml(0, 1.5, 0, 0), { type: "unreadable", name: "move" }],
    [requestXml("Ugo", "referee"), { type: "unreadable", name: "joinRequest" }],
  ])("%j is read as %j", (xml, message) => {
    expect(read(xml)).toMatchObject([message]);
  });

  it("cannot be forged from inside a text", () => {
    const scrap = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.constantFrom("</chatMessage>", "]]>", "&", "\0", "\uD800"),
    );
    const property = fc.property(fc.array(scrap), (parts) => {
      const xml = writeElement({ type: "chatMessage", text: parts.join("") }).toString();
      expect(read(xml)).toMatchObject([{ type: "chatMessage" }]);
    });
    fc.assert(property);
  });
});

describe("the sample conversation", () => {
  it("is read from the client", () => {
    const chat = chatXml("ciao &amp; buona partita 🙂");
    const sent = [STREAM, requestXml("Anna"), requestXml("Nicolò"), moveXml(1, 5, 4, 4), chat, "</stream>"];
    expectAtEverySplit(newReader, Buffer.from(sent.join("\r\n")), [
      { type: "stream" },
      { type: "joinRequest", mode: "player", name: "Anna" },
      { type: "joinRequest", mode: "player", name: "Nicolò" },
      { type: "move", ...move(1, 5, 4, 4) },
      { type: "chatMessage", text: "ciao & buona partita 🙂" },
      { type: "close" },
    ]);
  });

  it("is read from the server", () => {
    const joining = `${STREAM}${settingsXml()}<joinNAK>2</joinNAK><joinACK>1</joinACK>${joinedXml(0, "Anna")}`;
    const playing = `<startGame/>${moveXml(0, 4, 4, 4)}${joinedXml(-1, "Ugo")}${chatXml("server: Anna wins")}</stream>`;
    expectAtEverySplit(newReader, Buffer.from(joining + playing), [
      { type: "stream" },
      { type: "settings", row: 5, scale: 2, players: 2, timer: 0, playing: false },
      { type: "joinNAK", cause: 2 },
      { type: "joinACK", id: 1 },
      { type: "playerJoined", id: 0, name: "Anna", mode: "player" },
      { type: "startGame" },
      { type: "move", ...move(0, 4, 4, 4) },
      { type: "playerJoined", id: -1, name: "Ugo", mode: "spectator" },
      { type: "chatMessage", text: "server: Anna wins" },
      { type: "close" },
    ]);
  });
});

describe("a stream", () => {
  const opened = { type: "stream" };

  it.each([
    ['<stream version="1.0">', [opened]],
    [`\uFEFF${STREAM}`, [opened]],
    [`${STREAM}</stream><startGame/>`, [opened, { type: "close" }]],
    ['<stream version="2.0"><startGame/>', [fault("wrongRoot", { version: "1.0" })]],
    ['<html version="1.0">', [fault("wrongRoot", { version: "1.0" })]],
    ['<!DOCTYPE stream [<!ENTITY a "b">]><stream version="1.0">', [fault("doctype")]],
    [`${STREAM}${chatXml("&a;")}`, [opened, fault("badXml")]],
    [`${STREAM}<startGame></move>`, [opened, fault("badXml")]],
    [`${STREAM}</move>`, [opened, fault("badXml")]],
    [`${STREAM}${"<a>".repeat(7)}`, [opened]],
    [`${STREAM}${"<a>".repeat(8)}`, [opened, fault("nestedTooDeep", { most: 8 })]],
  ])("%j gives %j", (xml, messages) => {
    expectAtEverySplit(newReader, Buffer.from(xml), messages);
  });

  it.each(["<chatMessage>", "<!--", '<a b="', "<a", " "])("that runs on after %j is cut off", (start) => {
    expect(read(start + "a".repeat(LONGEST_FROM_CLIENT))).toEqual([fault("messageTooLong", { most: 8192 })]);
  });

  it("may be as long as it likes, in messages that fit", () => {
    const longest = chatXml("a".repeat(LONGEST_FROM_CLIENT - chatXml("").length));
    expect(read(longest.repeat(3)).map(({ type }) => type)).toEqual(Array(3).fill("chatMessage"));
    expect(read(` ${longest}`)).toEqual([fault("messageTooLong", { most: 8192 })]);
  });

  it("has room for the longest history", () => {
    const history = writeElement({ type: "history", moves: range(27 ** 3).map(() => move(2, 26, 26, 26)) });
    expect(history.length).toBeLessThan(LONGEST_FROM_SERVER);
  });

  it("survives fuzzing", () => {
    const scraps = ["<move>", "</move>", "<x>", "</x>", "<", "&", "\r", "\xC5\xBC", "<!--", "-->", "<!DOCTYPE a>", "1"];
    const elements = EVERY_ELEMENT.map(([xml]) => xml);
    fuzz(() => new GomokuReader(300), STREAM, [...scraps, ...elements, ...elements.slice(0, -1)]);
    fuzz(() => new GomokuReader(100), "", [STREAM, '<stream version="1.0">', " ", ...scraps]);
  });
});
