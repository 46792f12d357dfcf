import { once } from "node:events";
import { expect, test } from "vitest";
import { Receiver } from "ws";
import { textFrame } from "./socket-writer.ts";

test.each([0, 123, 124, 65_533, 65_534, 200_000])(
  "ws reads back a frame of %i letters and a two-byte one",
  async (letters) => {
    const text = `${"a".repeat(letters)}ż`;
    const receiver = new Receiver({ isServer: false });
    const received = once(receiver, "message");
    receiver.write(textFrame(text), "latin1");
    const [data, isBinary] = await received;
    expect([data.toString(), isBinary]).toEqual([text, false]);
  },
);
