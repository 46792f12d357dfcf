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
  removeQuestion: (name) => `Allontanare ${name}?`,
  removeGuest: "Non potrà tornare, e il suo nome e i suoi messaggi saranno nascosti a tutti.",
  removePlayer:
    "I suoi messaggi saranno nascosti e non avrà più chat né rivincita. Conserva il posto e questa partita.",
  removeLinks: "I link per giocare e per guardare cambiano: a chi non ha dato un nome qui ne servirà uno nuovo.",
  removeListing: "Il tavolo non sarà più pubblico.",
};
