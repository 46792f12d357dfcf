import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./kit/theme.ts";
import { render } from "preact";
import { Confirmation } from "./kit/confirm.tsx";
import { Notices } from "./kit/notices.tsx";
import { TablePage } from "./room/table-page.tsx";

const id = location.pathname.split("/").at(-1) ?? "";

render(
  <>
    <TablePage id={id} linkKey={location.hash.slice(1) || undefined} />
    <Confirmation />
    <Notices />
  </>,
  document.body,
);
