import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { version } from "../../../package.json";
import { Dialog } from "../kit/dialog.tsx";
import { ICONS, LabelledButton } from "../kit/icon.tsx";
import { t } from "./messages/catalogue.ts";

/** The build puts these files beside the page. */
const LICENCES = [
  ["stolik", "licences/stolik.txt"],
  ["pl", "licences/words-pl.txt"],
  ["en", "licences/words-en.txt"],
  ["it", "licences/words-it.txt"],
  ["gpl", "licences/gpl-3.txt"],
  ["font", "fraunces-licence.txt"],
  ["libraries", "licences/libraries.txt"],
] as const;

/** Opens a dialog with the version and the licences. */
export function AboutButton(): VNode {
  const words = t();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <LabelledButton shape={ICONS.book} label={words.title} kind="quiet" onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={words.title} onClose={() => setOpen(false)}>
          <div class="prose">
            <p class="note">{words.version(version)}</p>
            <p>{words.summary}</p>
            <h3>{words.licences}</h3>
            <ul>
              {LICENCES.map(([part, path]) => (
                <li key={part}>
                  <a href={path} target="_blank" rel="noopener">
                    {words.parts[part]}
                  </a>
                </li>
              ))}
            </ul>
          </div>
        </Dialog>
      )}
    </>
  );
}
