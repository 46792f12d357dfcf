import { grammarOf } from "../../../messages/grammar.ts";
import type { Messages } from "./en.ts";

const { plural } = grammarOf("it");

export const it: Messages = {
  watching: "guarda",
  spectators: (count) =>
    plural(count, { one: "Un’altra persona sta guardando.", other: "Altre # persone stanno guardando." }),
  mute: "Silenzia",
  unmute: "Riattiva",
  newLinks: "I vecchi link non funzionano più. Condividine uno nuovo:",
  left: "ha lasciato il tavolo",
  removed: "fuori dalla chat",
};
