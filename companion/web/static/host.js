// Where the referee runs: on a computer that serves this page. The app that needs no computer replaces these.

export const host = {
  isComputer: true,
  isInClass: false,
  frameMilliseconds: 66,

  /** Its own screen for when there is no game, in place of set-up. */
  lobby: null,

  request: (path, options) => fetch(`api/${path}`, options),
  addressOf: async (path) => `api/${path}`,

  /** Calls `heard` with each state. It ends when the connection does. */
  listen: (heard) =>
    new Promise((ended) => {
      const socket = new WebSocket(new URL("api/states", location.href).href.replace("http", "ws"));
      socket.onmessage = (message) => heard(JSON.parse(message.data));
      socket.onclose = ended;
    }),

  /** Its own notices, each a text and perhaps a label and an action. */
  notices: () => [],

  /** Its own buttons for the home screen and the menu, each a label and an action. */
  items: () => [],
};
