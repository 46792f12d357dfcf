import type { VNode } from "preact";
import { type BattleshipSettings, FLEET_RULES } from "../../games/battleship/settings.ts";
import { SignPicture } from "./marks.tsx";
import { t } from "./messages/catalogue.ts";
import { ShipPicture } from "./ship-art.tsx";

const SIGNS = ["miss", "hit", "sunk", "cleared", "last"] as const;

export function Rules({ settings }: { readonly settings: BattleshipSettings }): VNode {
  const { lengths, mayTouch, mayBend } = FLEET_RULES[settings.fleet];
  const words = t().rules;
  return (
    <>
      <p>{words.goal}</p>
      {settings.openFleets && (
        <>
          <h3>{t().openFleets.title}</h3>
          <p>{t().openFleets.explanation}</p>
        </>
      )}

      <h3>{words.fleetTitle}</h3>
      <ul class="battleship-key">
        {[...new Set(lengths)].map((length) => (
          <li key={length} style={{ "--masts": length }}>
            <span class="battleship-rule-ship">
              <ShipPicture length={length} look="afloat" />
            </span>
            {lengths.filter((other) => other === length).length} × {t().shipWithLength(length)}
          </li>
        ))}
      </ul>
      <p>
        {mayBend ? words.placingBent : words.placing} {t().placing.rule[settings.fleet]}
      </p>

      <h3>{words.shotsTitle}</h3>
      <p>{words.shots}</p>
      <ul class="battleship-key">
        {SIGNS.filter((sign) => sign !== "cleared" || !mayTouch).map((sign) => (
          <li key={sign}>
            <SignPicture kind={sign} />
            {words.signs[sign]}
          </li>
        ))}
      </ul>
      <p>{words.end}</p>

      <h3>{words.controlsTitle}</h3>
      <ul>
        {[...(mayBend ? words.laying : words.arranging), ...words.controls].map((control) => (
          <li key={control}>{control}</li>
        ))}
      </ul>
    </>
  );
}
