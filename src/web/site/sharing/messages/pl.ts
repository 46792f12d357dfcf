import type { Messages } from "./en.ts";

export const pl: Messages = {
  kind: "Link",
  kinds: { invite: "Do gry", watch: "Dla widzów", replay: "Powtórka" },
  notes: {
    invite: "Każdy, kto ma ten link, może zająć miejsce.",
    watch: "Z tym linkiem można oglądać i pisać na czacie, ale nie grać.",
    replay: "Pokazuje całą partię bez żadnych tajemnic i bez czatu.",
  },
  copy: "Kopiuj",
  copied: "Skopiowano",
  share: "Wyślij",
  qr: "Kod QR",
  publicSeats: "Dopóki stolik jest publiczny, każdy może zająć miejsce ze strony głównej.",
  localOnly: "Ten link otworzy się tylko na tym komputerze. Aby wpuścić innych, uruchom serwer z opcją --lan.",
};
