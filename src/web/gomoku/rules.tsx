import type { VNode } from "preact";
import { geometryOf } from "../../games/gomoku/geometry.ts";
import { type GomokuSettings, hasPathGoal } from "../../games/gomoku/settings.ts";
import { t } from "./messages/words.ts";
import { sizeName } from "./settings-form.tsx";

export function Rules({ settings }: { readonly settings: GomokuSettings }): VNode {
  const { rules: words, keys } = t();
  const { width, depth, row } = geometryOf(settings);
  const isCube = depth > 1;
  const isClassic = settings.rules === "classic";
  const freeDirections = isCube ? words.allDirections : words.flatDirections;
  return (
    <>
      <h3>{words.goalTitle}</h3>
      <p>{words.goal(sizeName(width, !isCube), row)}</p>
      <Points
        points={[
          isClassic ? words.edgeDirections : freeDirections,
          width > row && words.overline(row),
          hasPathGoal(settings) && words.path,
          isClassic ? words.roundPlayedOut : words.firstRowWins,
          !isClassic && settings.swap && words.swap,
          words.draw,
        ]}
      />
      <h3>{words.boardTitle}</h3>
      <Points
        points={[
          words.placing,
          isCube ? words.cubeNames : words.flatNames,
          isCube && words.slices,
          isCube && words.cube,
          words.guides,
          settings.showThreats && words.threats,
        ]}
      />
      <h3>{words.keysTitle}</h3>
      <Points points={[keys.flat, isCube && keys.cube, isCube && keys.camera]} />
    </>
  );
}

/** A list of the points that apply. */
function Points({ points }: { readonly points: readonly (string | false)[] }): VNode {
  return <ul>{points.map((point) => point && <li key={point}>{point}</li>)}</ul>;
}
