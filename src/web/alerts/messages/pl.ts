import type { Messages } from "./en.ts";

export const pl: Messages = {
  offer: "Dowiedz się o swoim ruchu, nawet gdy ta strona jest zamknięta.",
  get: "Włącz powiadomienia",
  decline: "Nie, dziękuję",
  turnedOn: "Powiadomienia są włączone. Ich rodzaje wybierzesz w Preferencjach.",
  notify: "Powiadamiaj mnie",
  note: "Na tym urządzeniu, także gdy strona jest zamknięta.",
  tabOnly: "Ta przeglądarka nie odbiera stąd powiadomień push, więc działają one tylko przy stoliku otwartym w karcie.",
  borrowed: "Na pożyczonym urządzeniu tylko przy stoliku otwartym w karcie.",
  which: "Rodzaje powiadomień",
  kinds: {
    turn: "Mój ruch",
    vote: "Mój głos",
    invitation: "Zaproszenia i goście",
    round: "Początek rundy",
    end: "Koniec partii",
    deadline: "Mało czasu w długiej partii",
  },
  obstacles: {
    http: "Przeglądarki dają powiadomienia tylko stronom z HTTPS, a ta używa zwykłego HTTP. Może to zmienić osoba, która ją prowadzi.",
    homeScreen: "iPhone i iPad dają powiadomienia tylko stronie dodanej do ekranu początkowego, od iOS 16.4.",
    unsupported: "Ta przeglądarka nie obsługuje powiadomień.",
    blocked: "Powiadomienia z tej strony są zablokowane w ustawieniach przeglądarki.",
  },
  homeScreenSteps: [
    "Najpierw odbierz kod osobisty: stuknij swoje imię na stronie głównej.",
    "Stuknij Udostępnij, a potem „Do ekranu początkowego”.",
    "Otwórz stamtąd Stolik. Jeśli cię nie rozpozna, zaloguj się kodem.",
    "Włącz „Powiadamiaj mnie” w Preferencjach.",
  ],
  refusals: { notificationsBlocked: () => "Przeglądarka nie dostała zgody na powiadomienia." },
};
