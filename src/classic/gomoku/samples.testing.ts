export const STREAM = '<?xml version="1.0" encoding="UTF-8"?><stream version="1.0">';

export function settingsXml({ row = 5, scale = 2, players = 2, timer = 0, playing = "false" } = {}) {
  return (
    `<settings><difficultyOne>${row}</difficultyOne><difficultyTwo>${scale}</difficultyTwo>` +
    `<numberOfPlayers>${players}</numberOfPlayers><timerDuration>${timer}</timerDuration>` +
    `<playing>${playing}</playing></settings>`
  );
}

export function moveXml(player: number, x: number, y: number, z: number) {
  return `<move><player>${player}</player><point><x>${x}</x><y>${y}</y><z>${z}</z></point></move>`;
}

export function joinedXml(id: number, name: string) {
  return `<playerJoined id="${id}"><name>${name}</name><type>${id < 0 ? "spectator" : "player"}</type></playerJoined>`;
}

export const requestXml = (name: string, mode = "player") => `<joinRequest gameMode="${mode}">${name}</joinRequest>`;

export const chatXml = (text: string) => `<chatMessage>${text}</chatMessage>`;
