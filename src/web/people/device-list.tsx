import type { VNode } from "preact";
import type { DeviceList } from "../../api/people.ts";
import { confirm } from "../kit/confirm.tsx";
import { announce } from "../kit/notices.tsx";
import { Problem, useTask } from "../kit/task.tsx";
import { language } from "../messages/language.ts";
import { request } from "../net/http.ts";
import { me } from "../net/me.ts";
import { DeviceLinkButton } from "./device-link.tsx";
import { t } from "./messages/catalogue.ts";
import { nothingSchema } from "./switching.ts";

type Device = DeviceList["devices"][number];

export function dateOf(time: number): string {
  return new Date(time).toLocaleDateString(language.value, { dateStyle: "medium" });
}

function nameOf({ label }: Device): string {
  return label || t().devices.unknown;
}

function describe({ signedInAt, seenAt, expiresAt, isThis }: Device): string {
  const words = t().devices;
  const facts = [
    signedInAt !== undefined && words.since(dateOf(signedInAt)),
    seenAt !== undefined && !isThis && words.seen(dateOf(seenAt)),
    expiresAt !== undefined && words.borrowed,
  ];
  return facts.filter(Boolean).join(" · ");
}

interface DevicesProps {
  readonly devices: readonly Device[];
  refresh(): void;
}

export function Devices({ devices, refresh }: DevicesProps): VNode {
  const words = t().devices;
  const { action } = t().signOut;
  const { isBorrowed } = me.value;
  const task = useTask();
  const others = devices.filter(({ isThis }) => !isThis);

  async function signOut(chosen: readonly Device[], title: string): Promise<void> {
    if (!(await confirm({ title, detail: words.signOutDetail, action, isGrave: true }))) return;
    await task.run(async () => {
      const body = { devices: chosen.map(({ id }) => id) };
      const answer = await request("me/sign-out", nothingSchema, { method: "POST", body });
      if (!answer.ok) return answer.refusal;
      announce(words.signedOut);
      refresh();
      return undefined;
    });
  }

  return (
    <>
      <ul class="devices">
        {[...devices.filter(({ isThis }) => isThis), ...others].map((device) => (
          <li key={device.id}>
            <div>
              <strong>{nameOf(device)}</strong>
              <p class="note">{describe(device)}</p>
            </div>
            {device.isThis && <span class="badge">{words.thisOne}</span>}
            {!device.isThis && !isBorrowed && (
              <button
                type="button"
                class="button small"
                aria-label={`${action}: ${nameOf(device)}`}
                onClick={() => signOut([device], words.signOutQuestion(nameOf(device)))}
              >
                {action}
              </button>
            )}
          </li>
        ))}
      </ul>
      <Problem refusal={task.refusal} />
      {!isBorrowed && (
        <div class="dialog-actions">
          <DeviceLinkButton onClose={refresh} />
          {others.length > 1 && (
            <button type="button" class="button" onClick={() => signOut(others, `${words.signOutOthers}?`)}>
              {words.signOutOthers}
            </button>
          )}
        </div>
      )}
    </>
  );
}
