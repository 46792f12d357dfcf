import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ALERT_KINDS, type AlertKind } from "../../api/push.ts";
import { Toggle } from "../kit/fields.tsx";
import { Problem, useTask } from "../kit/task.tsx";
import { me } from "../net/me.ts";
import { alertObstacle } from "../site/alert-obstacle.ts";
import { t } from "./messages/catalogue.ts";
import { isPushed, isSubscribing, kindsOff, mayNotify, turnAlertsOff, turnAlertsOn } from "./subscription.ts";
import "./alerts.css";

/** What an open table can show without a push. */
const KINDS_IN_A_TAB: readonly AlertKind[] = ["turn", "invitation"];

function switchKind(kind: AlertKind, isOn: boolean): void {
  const others = kindsOff.value.filter((other) => other !== kind);
  kindsOff.value = isOn ? others : [...others, kind];
}

/** A part of the preferences. */
export function AlertSettings(): VNode {
  const words = t();
  const task = useTask();
  const obstacle = alertObstacle();
  // While the browser asks, the switch shows what was pressed.
  const [isWanted, setIsWanted] = useState(false);
  const isOn = mayNotify();
  const isTabOnly = isOn && !isPushed.value && !isSubscribing.value;
  let note = isTabOnly ? words.tabOnly : words.note;
  if (me.value.isBorrowed) note = words.borrowed;
  return (
    <div class="alert-settings">
      <Toggle
        label={words.notify}
        note={obstacle ? words.obstacles[obstacle] : note}
        checked={task.isBusy ? isWanted : isOn}
        disabled={obstacle !== undefined}
        onChange={(wanted) => {
          setIsWanted(wanted);
          void task.run(wanted ? turnAlertsOn : turnAlertsOff);
        }}
      />
      {!obstacle && <Problem refusal={task.refusal} />}
      {obstacle === "homeScreen" && <HomeScreenSteps />}
      {isOn && (
        <fieldset class="alert-kinds">
          <legend class="visually-hidden">{words.which}</legend>
          {(isTabOnly ? KINDS_IN_A_TAB : ALERT_KINDS).map((kind) => (
            <Toggle
              key={kind}
              label={words.kinds[kind]}
              checked={!kindsOff.value.includes(kind)}
              onChange={(wanted) => switchKind(kind, wanted)}
            />
          ))}
        </fieldset>
      )}
    </div>
  );
}

export function HomeScreenSteps(): VNode {
  return (
    <ol class="home-screen-steps">
      {t().homeScreenSteps.map((step) => (
        <li key={step}>{step}</li>
      ))}
    </ol>
  );
}
