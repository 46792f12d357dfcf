import type { ComponentChildren, TargetedSubmitEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import { renamingSchema } from "../../api/people.ts";
import { LONGEST_NAME } from "../../lib/text.ts";
import { confirm } from "../kit/confirm.tsx";
import { ICONS, LabelledButton } from "../kit/icon.tsx";
import { toast } from "../kit/notices.tsx";
import { Problem, useTask } from "../kit/task.tsx";
import { t as shared } from "../messages/shell.ts";
import { download, request } from "../net/http.ts";
import { me } from "../net/me.ts";
import type { PageProps } from "../router.ts";
import { Frame, myName } from "../site/frame.tsx";
import { nickname } from "../site/identity-fields.tsx";
import { useTab } from "../site/tab.ts";
import { CodeDialog } from "./code-dialog.tsx";
import { Devices, dateOf } from "./device-list.tsx";
import { PEOPLE_ICONS } from "./icons.ts";
import { t } from "./messages/catalogue.ts";
import { SignInPage } from "./sign-in-pages.tsx";
import { leave } from "./switching.ts";
import { useDeviceList } from "./use-device-list.ts";
import "./people.css";

export function MePage(props: PageProps): VNode {
  return me.value.person ? <Account /> : <SignInPage {...props} />;
}

function Panel({ title, children }: { readonly title: string; readonly children: ComponentChildren }): VNode {
  return (
    <section class="card panel stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function Account(): VNode {
  const words = t();
  const { isBorrowed } = me.value;
  const { list, refusal, refresh } = useDeviceList();
  useTab(words.page.title);
  return (
    <Frame width="narrow">
      <h1>{words.page.title}</h1>
      <Problem refusal={refusal} />
      {isBorrowed && <p class="caution">{words.refusals.borrowedDevice({})}</p>}
      <NameForm />
      {list?.isManaged && (
        <Panel title={words.code.title}>
          <p>{words.code.managed}</p>
        </Panel>
      )}
      {list && !isBorrowed && !list.isManaged && <CodePanel madeAt={list.codeMadeAt} refresh={refresh} />}
      {list && (
        <Panel title={words.devices.title}>
          <Devices devices={list.devices} refresh={refresh} />
        </Panel>
      )}
      {list && !isBorrowed && <DataPanel />}
    </Frame>
  );
}

function NameForm(): VNode {
  const words = t().page;
  const task = useTask();
  const [name, setName] = useState(me.value.name);

  function submit(event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    return task.run(async () => {
      const answer = await request("me", renamingSchema, { method: "POST", body: { name } });
      if (!answer.ok) return answer.refusal;
      nickname.value = answer.value.name;
      me.value = { ...me.value, name: answer.value.name };
      toast(words.renamed);
      return undefined;
    });
  }

  return (
    <form class="card panel field" onSubmit={submit}>
      <label class="field-label" for="own-name">
        {shared().yourName}
      </label>
      <div class="field-with-button">
        <input
          id="own-name"
          class="input"
          autocomplete="nickname"
          maxLength={LONGEST_NAME}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button type="submit" class="button">
          {words.save}
        </button>
      </div>
      <p class="note">{words.nameNote}</p>
      <Problem refusal={task.refusal} />
    </form>
  );
}

function CodePanel({ madeAt, refresh }: { readonly madeAt: number | undefined; refresh(): void }): VNode {
  const words = t().code;
  const [isOpen, open] = useState(false);
  function close(): void {
    open(false);
    refresh();
  }
  return (
    <Panel title={words.title}>
      <p>
        {words.purpose} {madeAt === undefined ? words.none : words.madeOn(dateOf(madeAt))}
      </p>
      <LabelledButton
        shape={PEOPLE_ICONS.key}
        label={madeAt === undefined ? words.get : words.replace}
        kind={madeAt === undefined ? "primary" : ""}
        onClick={() => open(true)}
      />
      {isOpen && <CodeDialog onClose={close} />}
    </Panel>
  );
}

function DataPanel(): VNode {
  const words = t().data;
  const task = useTask();

  async function deleteMe(): Promise<void> {
    const question = {
      title: words.deleteQuestion(myName()),
      detail: words.deleteDetail,
      action: words.deleteForGood,
    };
    if (await confirm({ ...question, isGrave: true })) await task.run(() => leave("me/delete"));
  }

  return (
    <Panel title={words.title}>
      <p>{words.detail}</p>
      <Problem refusal={task.refusal} />
      <div class="dialog-actions" aria-busy={task.isBusy}>
        <LabelledButton
          shape={ICONS.download}
          label={words.download}
          onClick={() => task.run(() => download("me/data", "stolik.json", {}))}
        />
        <button type="button" class="button danger" onClick={deleteMe}>
          {words.delete}
        </button>
      </div>
    </Panel>
  );
}
