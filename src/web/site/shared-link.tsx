import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { ICONS, LabelledButton } from "../kit/icon.tsx";
import { announce } from "../kit/notices.tsx";
import { fullAddress, isLocalOnly } from "../net/site.ts";
import type { QrPath } from "./qr-path.ts";
import { t } from "./sharing/messages/catalogue.ts";
import "./shared-link.css";

interface SharedLinkProps {
  readonly path: string;
  readonly note: string;
  readonly startsWithQr?: boolean;
}

/** The clipboard API is missing over plain HTTP, and may be refused elsewhere. */
async function copyFrom(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.select();
    return document.execCommand("copy");
  }
}

/** A link to pass on: copied, sent through the device's own sharing, or scanned. */
export function SharedLink({ path, note, startsWithQr = false }: SharedLinkProps): VNode {
  const words = t();
  const address = fullAddress(path);
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState("");
  const [showsQr, showQr] = useState(startsWithQr);

  async function copy(): Promise<void> {
    if (!field.current || !(await copyFrom(field.current))) return;
    setCopied(address);
    announce(words.copied);
  }

  function share(): void {
    // It rejects when the person changes their mind.
    navigator.share({ title: "Stolik", url: address }).catch(() => undefined);
  }

  return (
    <div class="shared-link">
      <input
        ref={field}
        class="input"
        readOnly
        aria-label={words.kind}
        value={address}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="dialog-actions">
        <LabelledButton
          shape={copied === address ? ICONS.check : ICONS.copy}
          label={copied === address ? words.copied : words.copy}
          kind="primary"
          onClick={copy}
        />
        {"share" in navigator && <LabelledButton shape={ICONS.share} label={words.share} onClick={share} />}
        <LabelledButton shape={ICONS.qr} label={words.qr} aria-pressed={showsQr} onClick={() => showQr(!showsQr)} />
      </div>
      {showsQr && <QrCode text={address} />}
      <p class="note">{note}</p>
      {isLocalOnly() && <p class="caution">{words.localOnly}</p>}
    </div>
  );
}

function QrCode({ text }: { readonly text: string }): VNode {
  const [{ size, outline }, setCode] = useState<QrPath>({ size: 1, outline: "" });
  useEffect(() => {
    void import("./qr-path.ts").then(({ qrPath }) => setCode(qrPath(text)));
  }, [text]);
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t().qr}>
      <path d={outline} />
    </svg>
  );
}
