import { stringify } from "csv-stringify/sync";
import type { Language } from "../games/game.ts";
import { usesSpread } from "../tournament/setup.ts";
import { type Standing, standingsOf } from "../tournament/standings.ts";
import { participantOf, type Tournament } from "../tournament/tournament.ts";

type Column = Exclude<keyof Standing, "player" | "tieBreak"> | "name";

const HEADINGS: Readonly<Record<Language, Readonly<Record<Column, string>>>> = {
  en: {
    place: "Place",
    name: "Name",
    points: "Points",
    wins: "Won",
    draws: "Drawn",
    losses: "Lost",
    spread: "Spread",
    opponentPoints: "Opponents' points",
    beatenPoints: "Points of those beaten",
  },
  pl: {
    place: "Miejsce",
    name: "Gracz",
    points: "Punkty",
    wins: "Wygrane",
    draws: "Remisy",
    losses: "Przegrane",
    spread: "Różnica",
    opponentPoints: "Punkty rywali",
    beatenPoints: "Punkty pokonanych",
  },
  it: {
    place: "Posizione",
    name: "Nome",
    points: "Punti",
    wins: "Vinte",
    draws: "Patte",
    losses: "Perse",
    spread: "Differenza",
    opponentPoints: "Punti degli avversari",
    beatenPoints: "Punti dei battuti",
  },
};

/** A spreadsheet that expects the other separator would begin a cell here, in spite of the quotes. */
const FORMULA_AFTER_SEPARATOR = /([,;][\s"]*)(?=[=+\-@])/g;

/**
 * With semicolons and decimal commas, as Excel reads it in Polish and Italian, unless English is asked for. Without the
 * byte order mark, Excel would not take it for UTF-8.
 */
export function standingsCsv(tournament: Tournament, language: Language | undefined): string {
  const tieBreaks: Column[] = usesSpread(tournament.setup) ? ["spread"] : ["opponentPoints", "beatenPoints"];
  const columns: Column[] = ["place", "name", "points", "wins", "draws", "losses", ...tieBreaks];
  const [delimiter, decimalMark] = language === "en" ? [",", "."] : [";", ","];
  const rows = standingsOf(tournament).map((standing) => {
    const name = participantOf(tournament, standing.player).name.replace(FORMULA_AFTER_SEPARATOR, "$1'");
    return { ...standing, name };
  });
  return stringify(rows, {
    columns: columns.map((key) => ({ key, header: HEADINGS[language ?? "en"][key] })),
    header: true,
    bom: true,
    delimiter,
    record_delimiter: "windows",
    escape_formulas: true,
    cast: { number: (figure) => String(figure).replace(".", decimalMark) },
  });
}
