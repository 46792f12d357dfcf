import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { writeCode } from "../../lib/code.ts";
import { Problem, useTask } from "../kit/task.tsx";
import { me } from "../net/me.ts";
import type { PageProps } from "../router.ts";
import { Frame, myName } from "../site/frame.tsx";
import { LittleTable } from "../site/little-table.tsx";
import { useTab } from "../site/tab.ts";
import { t } from "./messages/catalogue.ts";
import { SignInForm } from "./sign-in-form.tsx";
import { signInByLink } from "./switching.ts";

function Welcome({ title, children }: { readonly title: string; readonly children: ComponentChildren }): VNode {
  useTab(title);
  return (
    <Frame width="narrow">
      <div class="doorway">
        <LittleTable />
        <h1>{title}</h1>
        {me.value.person && <p class="note">{t().signIn.stays(myName())}</p>}
        {children}
      </div>
    </Frame>
  );
}

/** Where a card's QR code leads. It takes a press, so that no link can sign a browser in unnoticed. */
export function SignInPage({ linkKey = "" }: PageProps): VNode {
  // The next person must not find the code by the Back button.
  useEffect(() => history.replaceState(null, "", location.pathname), []);
  return (
    <Welcome title={t().signIn.title}>
      <SignInForm start="home" code={writeCode(linkKey)} />
    </Welcome>
  );
}

/** A device link works once, so it is spent by a button: a messenger opens links to preview them. */
export function DevicePage({ linkKey = "" }: PageProps): VNode {
  const words = t().deviceLink;
  const task = useTask();
  return (
    <Welcome title={words.title}>
      <p>{words.detail}</p>
      <Problem refusal={task.refusal} />
      <button type="button" class="button primary" onClick={() => task.run(() => signInByLink(linkKey))}>
        {words.action}
      </button>
    </Welcome>
  );
}
