import { createHash } from "node:crypto";
import { gunzipSync, gzipSync } from "node:zlib";
import type { Language } from "../games/game.ts";
import { sharedEdges, type WordGraph } from "./graph.ts";

// A packed graph is the signature, a version byte, the alphabet's length in bytes, the alphabet in UTF-8, and the edges
// in gzip. The edges go in four planes (all their lowest bytes, then all the next), which compress better than integers.
const SIGNATURE = "STWG";
const VERSION = 1;
const VERSION_AT = SIGNATURE.length;
const ALPHABET_LENGTH_AT = VERSION_AT + 1;
const ALPHABET_AT = ALPHABET_LENGTH_AT + 1;
const PLANES = Int32Array.BYTES_PER_ELEMENT;
const BITS_IN_BYTE = 8;

export function packGraph({ alphabet, edges }: WordGraph): Uint8Array {
  const planes = new Uint8Array(edges.byteLength);
  for (let plane = 0; plane < PLANES; plane++) {
    for (let index = 0; index < edges.length; index++) {
      planes[plane * edges.length + index] = (edges[index] ?? 0) >>> (plane * BITS_IN_BYTE);
    }
  }
  const letters = Buffer.from(alphabet);
  return Buffer.concat([Buffer.from(SIGNATURE), Uint8Array.of(VERSION, letters.length), letters, gzipSync(planes)]);
}

export function unpackGraph(bytes: Uint8Array): WordGraph {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (file.length < ALPHABET_AT || file.toString("latin1", 0, VERSION_AT) !== SIGNATURE) {
    throw new Error("This is not a packed word list.");
  }
  if (file.readUint8(VERSION_AT) !== VERSION) throw new Error("This word list needs a newer release of Stolik.");

  const planesAt = ALPHABET_AT + file.readUint8(ALPHABET_LENGTH_AT);
  const planes = decompress(file.subarray(planesAt));
  const edges = sharedEdges(planes.length / PLANES);
  for (let index = 0; index < edges.length; index++) {
    let edge = 0;
    for (let plane = 0; plane < PLANES; plane++) {
      edge |= (planes[plane * edges.length + index] ?? 0) << (plane * BITS_IN_BYTE);
    }
    edges[index] = edge;
  }
  return { alphabet: file.toString("utf8", ALPHABET_AT, planesAt), edges };
}

function decompress(bytes: Uint8Array): Uint8Array {
  try {
    return gunzipSync(bytes);
  } catch (cause) {
    throw new Error("This word list is damaged.", { cause });
  }
}

const HASH_DIGITS = 16;

/** The same words give the same graph, and so the same id, however their file was saved. */
export function importedListId(language: Language, graph: WordGraph): string {
  const hash = createHash("sha256").update(graph.edges).digest("hex");
  return `${language}-${hash.slice(0, HASH_DIGITS)}`;
}
