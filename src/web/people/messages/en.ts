import type { PeopleRefusalCode } from "../../../api/people.ts";
import type { RefusalWords } from "../../messages/grammar.ts";

const refusals: RefusalWords<PeopleRefusalCode | "codeLength"> = {
  codeLength: ({ length, needed }) => `A personal code has ${needed} letters and digits, and this has ${length}.`,
  unknownCode: () => "That code does not work here. Check each character. If it was replaced, use the new one.",
  tooManyGuesses: () =>
    "That code does not work here, like many others from your network. Check each character: the right one will work.",
  browserFull: ({ most }) => `A browser can hold ${most} people. One of them must sign out first.`,
  borrowedDevice: () => "This device is borrowed. Manage your code, devices and data from one of your own.",
};

export const en = {
  refusals,
  who: {
    youAre: (name: string): string => `Playing as ${name}`,
    someoneElse: "Switch to",
    inThisBrowser: "Who is playing?",
    byCode: "Someone with a code",
    someoneNew: "Someone new",
  },
  signIn: {
    title: "Back to your games",
    code: "Personal code",
    codeNote: "It is on your card, or in your password manager. Capitals and dashes do not matter.",
    show: "Show",
    borrowed: "This device is borrowed",
    borrowedNote: (time: string): string =>
      `You are signed out when the browser forgets its session, or after ${time}.`,
    action: "Sign in",
    stays: (name: string): string => `${name} stays signed in here, and anyone at this device can switch back.`,
    noCode: "I have no code",
    noCodeDetail:
      "On a device that still has your games, press your name, then “Code, devices and data”. If there is none, ask whoever runs this site, or gave you your card, for a new code. If you are new here, you need no code: just play.",
  },
  signOut: {
    action: "Sign out",
    anyway: "Sign out anyway",
    question: (name: string): string => `Sign ${name} out?`,
    detail: "Your name, drafts and unsent moves are erased from this browser.",
    stranded: "You have no personal code and no other device, so you will not be able to get back to your games.",
    onlyOtherDevices: "You have no personal code. Your games will be left only on your other devices.",
    haveCodeReady: "You will need your personal code to come back.",
  },
  code: {
    title: "Your personal code",
    purpose: "It brings your games to any browser, and to the installed app.",
    none: "You have none yet.",
    madeOn: (date: string): string =>
      `Yours was made on ${date}. If that was not you, or you have lost it, replace it.`,
    managed: "It is on the card from your group’s organiser, who can replace it, and so can also sign in as you.",
    offer: "Keep your games even if this browser forgets you.",
    get: "Get my code",
    decline: "No, thanks",
    replace: "Replace my code",
    replaceDetail: "You already have a code. It will stop working, and so will its card. Your devices stay signed in.",
    keepIt: "Print it, write it down or let your password manager save it. It cannot be shown again.",
    saved: "Save and close",
  },
  card: {
    howTo: "Scan the square, or type the code at",
    secret: "Keep it to yourself: whoever has it can play as you.",
    qr: "The code as a QR code",
    print: (count: number): string => (count === 1 ? "Print the card" : "Print the cards"),
  },
  page: {
    title: "Code, devices and data",
    nameNote: "Tables that you have already joined keep the name that you gave there.",
    save: "Save",
    renamed: "Your name is saved.",
  },
  devices: {
    title: "Your devices",
    unknown: "Unknown device",
    thisOne: "This one",
    borrowed: "borrowed",
    since: (date: string): string => `Signed in ${date}`,
    seen: (date: string): string => `last used ${date}`,
    signOutQuestion: (device: string): string => `Sign out of ${device}?`,
    signOutOthers: "Sign out all the others",
    signOutDetail: "Your games close there at once. If a device was lost or stolen, replace your code afterwards too.",
    signedOut: "Signed out.",
  },
  deviceLink: {
    title: "Continue on another device",
    note: (time: string): string =>
      `Open this on your other device. It works once and expires ${time}. Whoever opens it can play as you.`,
    detail: "This link brings your games to this browser.",
    action: "Bring my games here",
  },
  data: {
    title: "Your data",
    detail: "One file holds your names, chat lines, games, results and devices.",
    download: "Download my data",
    delete: "Delete me",
    deleteQuestion: (name: string): string => `Delete ${name} for good?`,
    deleteDetail:
      "Your code, devices, names and chat lines are erased, and this cannot be undone. Your moves stay without a name, since those games are other people’s too, and a bot finishes any that you are playing.",
    deleteForGood: "Delete for good",
  },
};

export type Messages = typeof en;
