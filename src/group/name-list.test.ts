import { expect, test } from "vitest";
import { LONGEST_LIST, namesIn, readNameList } from "./name-list.ts";

function read(pasted: string, members: string[] = []) {
  const list = readNameList(pasted);
  return list.ok ? namesIn(list.value, list.value.suggested, members) : list.refusal;
}

test.each([
  ["one on each line", "Anna Żak\nJan D'Urso\nEwa Lis"],
  ["with Windows line ends, gaps and odd spaces", "\uFEFF Anna\u00a0Żak \r\n\r\nJan  D'Urso\r\nEwa Lis\r\n"],
  ["numbered", "1. Anna Żak\n2) Jan D'Urso\n3 Ewa Lis"],
  ["with bullets", "- Anna Żak\n• Jan D'Urso\n- Ewa Lis"],
  ["on one line", "Anna Żak, Jan D'Urso, Ewa Lis"],
  ["with a comma in each", "Anna, Żak\nJan, D'Urso\nEwa, Lis"],
  ["from a spreadsheet", "1\tAnna\tŻak\t4b\n2\tJan\tD'Urso\t4b\n3\tEwa\tLis\t4b\n"],
  ["under a title", "Class 4b\t\t\nAnna\tŻak\tF\nJan\tD'Urso\tM\nEwa\tLis\tF"],
  [
    "under headings",
    "Klasa 4b\n\nLp.;Imię;Nazwisko;Imię ojca\n1;Anna;Żak;Piotr\n2;Jan;D'Urso;Ugo\n3;Ewa;Lis;Adam\n;;;3",
  ],
  ["quoted", '"E-mail","Cognome e nome"\n"a@example.org","Anna\nŻak"\n,"Jan D\'Urso"\n, "Ewa Lis" '],
])("a list %s gives its names", (_, pasted) => {
  expect(read(pasted)).toEqual(["Anna Żak", "Jan D'Urso", "Ewa Lis"].map((name) => ({ name, isMember: false })));
});

test("names are made to fit, twins are numbered, and members are marked", () => {
  expect(read('Aleksandra Maria Wiśniewska-Kowalczyk\nJan\nJAN\nOla "Mała" Lis', ["jan"])).toEqual([
    { name: "Aleksandra Maria W.", isMember: false },
    { name: "Jan", isMember: true },
    { name: "JAN 2", isMember: false },
    { name: 'Ola "Mała" Lis', isMember: false },
  ]);
});

test("headings with nothing under them are no names", () => {
  expect(read("Nr,First name,Last name,Born")).toEqual([]);
});

test("an open quotation mark and a huge list are refused", () => {
  expect(read('Anna\n"Jan\nEwa')).toEqual({ code: "badList", params: { line: 2 } });
  expect(read("a".repeat(LONGEST_LIST + 1))).toEqual({ code: "listTooLong", params: { most: LONGEST_LIST } });
});
