export const en = {
  kind: "Link",
  kinds: { invite: "To play", watch: "To watch", replay: "Replay" },
  notes: {
    invite: "Whoever has this link can take a seat.",
    watch: "Whoever has this link can watch and chat, but not play.",
    replay: "Shows the whole game, with nothing hidden and without the chat.",
  },
  copy: "Copy",
  copied: "Copied",
  share: "Share",
  qr: "QR code",
  publicSeats: "While the table is public, anyone can still take a seat from the home page.",
  localOnly: "Only this computer can open this link. To let others in, start the server with --lan.",
};

export type Messages = typeof en;
