import { ENDS_WORD, LAST_EDGE, NO_NODE, ROOT, sharedEdges, TARGET_SHIFT, type WordGraph } from "./graph.ts";

const MAX_EDGES = 2 ** (32 - TARGET_SHIFT);
const FIRST_CAPACITY = 1024;
const HASH_MULTIPLIER = 0x9e37_79b1;
/** A spelling is a byte a letter, counted from 1, then this mark. */
const END_OF_WORD = 0;

/**
 * The minimal graph of these upper-case words, which may come in any order and repeat. The same set of words always
 * gives the same edges. Words are read once and kept as a byte a letter, so a generator of millions is fine.
 */
export function buildGraph(words: Iterable<string>, alphabet: string): WordGraph {
  const { letters, starts } = spell(words, alphabet);
  const nodes = new NodeTable();
  const scratch = new Uint32Array(starts.length);
  const letterAt = (word: number, depth: number): number => letters[(starts[word] ?? 0) + depth] ?? END_OF_WORD;

  function sortByLetter(from: number, to: number, depth: number): void {
    const places = new Array<number>(alphabet.length + 1).fill(0);
    for (let word = from; word < to; word++) {
      const letter = letterAt(word, depth);
      places[letter] = (places[letter] ?? 0) + 1;
    }
    let place = from;
    for (const [letter, count] of places.entries()) {
      places[letter] = place;
      place += count;
    }
    for (let word = from; word < to; word++) {
      const letter = letterAt(word, depth);
      const next = places[letter] ?? 0;
      scratch[next] = starts[word] ?? 0;
      places[letter] = next + 1;
    }
    starts.set(scratch.subarray(from, to), from);
  }

  function isSorted(from: number, to: number, depth: number): boolean {
    for (let word = from + 1; word < to; word++) {
      if (letterAt(word - 1, depth) > letterAt(word, depth)) return false;
    }
    return true;
  }

  /** A radix sort that builds as it goes: the edges that follow the `depth` letters which these words share. */
  function edgesAfter(from: number, to: number, depth: number): number[] {
    if (!isSorted(from, to, depth)) sortByLetter(from, to, depth);
    const edges: number[] = [];
    for (let first = from, end = from; first < to; first = end) {
      const letter = letterAt(first, depth);
      while (end < to && letterAt(end, depth) === letter) end++;
      if (letter === END_OF_WORD) continue;
      const target = nodes.intern(edgesAfter(first, end, depth + 1));
      const endsWord = letterAt(first, depth + 1) === END_OF_WORD ? ENDS_WORD : 0;
      edges.push((target << TARGET_SHIFT) | (end === to ? LAST_EDGE : 0) | endsWord | (letter - 1));
    }
    return edges;
  }

  // The root is finished last, but must come first.
  nodes.reserveRoot(new Set(starts.map((start) => letters[start] ?? END_OF_WORD)).size);
  return { alphabet, edges: nodes.finish(edgesAfter(0, starts.length, 0)) };
}

/** All the spellings end to end, and where each starts. */
function spell(words: Iterable<string>, alphabet: string): { letters: Uint8Array; starts: Uint32Array } {
  const codes = new Map([...alphabet].map((letter, index) => [letter, index + 1]));
  const starts: number[] = [];
  let letters = new Uint8Array(FIRST_CAPACITY);
  let length = 0;
  for (const word of words) {
    if (word === "") continue;
    if (length + word.length >= letters.length) {
      const larger = new Uint8Array(2 * (length + word.length));
      larger.set(letters);
      letters = larger;
    }
    starts.push(length);
    for (const letter of word) {
      const code = codes.get(letter);
      if (code === undefined) throw new Error(`The word ${word} has a letter outside ${alphabet}.`);
      letters[length++] = code;
    }
    letters[length++] = END_OF_WORD;
  }
  return { letters, starts: Uint32Array.from(starts) };
}

/** Stores each distinct node once. Its hash table is a typed array, since a `Map` holds too few and weighs too much. */
class NodeTable {
  #edges = new Int32Array(FIRST_CAPACITY);
  #length = ROOT;
  #slots = new Int32Array(FIRST_CAPACITY);
  #nodeCount = 0;

  reserveRoot(edgeCount: number): void {
    this.#length += edgeCount;
  }

  intern(edges: readonly number[]): number {
    if (edges.length === 0) return NO_NODE;
    // The edges are written first, and kept only if no equal node exists.
    const node = this.#length;
    this.#write(edges, node);
    const slot = this.#slotOf(node);
    const equal = this.#slots[slot];
    if (equal) return equal;

    this.#slots[slot] = node;
    this.#length += edges.length;
    if (this.#length > MAX_EDGES) throw new Error("These words have too little in common to fit in one word list.");
    if (++this.#nodeCount > this.#slots.length / 2) this.#growSlots();
    return node;
  }

  finish(rootEdges: readonly number[]): Int32Array {
    this.#write(rootEdges, ROOT);
    const edges = sharedEdges(this.#length);
    edges.set(this.#edges.subarray(0, this.#length));
    return edges;
  }

  #write(edges: readonly number[], node: number): void {
    if (node + edges.length > this.#edges.length) {
      const larger = new Int32Array(2 * this.#edges.length);
      larger.set(this.#edges);
      this.#edges = larger;
    }
    this.#edges.set(edges, node);
  }

  #growSlots(): void {
    const nodes = this.#slots;
    this.#slots = new Int32Array(2 * nodes.length);
    for (const node of nodes) {
      if (node !== NO_NODE) this.#slots[this.#slotOf(node)] = node;
    }
  }

  /** The slot of the stored node that equals this one, or else the free slot where it belongs. */
  #slotOf(node: number): number {
    const mask = this.#slots.length - 1;
    for (let slot = this.#hash(node) & mask; ; slot = (slot + 1) & mask) {
      const other = this.#slots[slot];
      if (!other || this.#areEqual(node, other)) return slot;
    }
  }

  #hash(node: number): number {
    let hash = 0;
    for (let index = node; ; index++) {
      const edge = this.#edges[index] ?? LAST_EDGE;
      hash = Math.imul(hash ^ edge, HASH_MULTIPLIER);
      hash ^= hash >>> 15;
      if (edge & LAST_EDGE) return hash;
    }
  }

  #areEqual(node: number, other: number): boolean {
    for (let offset = 0; ; offset++) {
      const edge = this.#edges[node + offset] ?? LAST_EDGE;
      if (edge !== this.#edges[other + offset]) return false;
      if (edge & LAST_EDGE) return true;
    }
  }
}
