// A table's WebSocket, which reconnects by itself.

import { isLooking, onLookingChange } from "./alerts/looking.js";
import { reloadUnlessLeaving } from "./once.js";

const TABLE_GONE = 4404;
const LONGEST_WAIT = 5000;

export class Socket {
  // `query()` gives each connection's parameters; `onState(online, reason)` hears of every change.
  constructor(tableId, { query = () => ({}), onMessage, onState = () => {}, onOpen = () => {} }) {
    Object.assign(this, { tableId, query, onMessage, onState, onOpen, wait: 250 });
    addEventListener("online", () => this.connect());
    addEventListener("offline", () => this.onState(false));
    // A phone that has slept may hold a connection that is dead without knowing it.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.hiddenAt = Date.now();
      else if (Date.now() - this.hiddenAt > 30_000) this.connect();
    });
    onLookingChange(() => this.reportLooking());
    this.connect();
  }

  // The server notifies only those who are not looking, and takes it that a page which has just connected is.
  reportLooking() {
    if (this.socket.readyState !== WebSocket.OPEN || this.looking === isLooking()) return;
    this.looking = isLooking();
    this.socket.send(this.looking ? "looking" : "away");
  }

  // Says whether it went.
  send(text) {
    if (this.socket.readyState !== WebSocket.OPEN) return false;
    this.socket.send(text);
    return true;
  }

  connect() {
    clearTimeout(this.retry);
    if (this.socket) {
      this.socket.onclose = this.socket.onmessage = null;
      this.socket.close();
    }
    const url = new URL(`/t/${this.tableId}/live?${new URLSearchParams(this.query())}`, location);
    url.protocol = url.protocol.replace("http", "ws");
    this.socket = new WebSocket(url);
    this.looking = true;
    this.socket.onopen = () => {
      this.reportLooking();
      this.onOpen();
    };
    this.socket.onmessage = (event) => {
      this.wait = 250;
      this.onState(true);
      this.onMessage(JSON.parse(event.data));
    };
    this.socket.onclose = (event) => {
      if (event.code === TABLE_GONE) return reloadUnlessLeaving();
      this.onState(false, event.reason);
      this.retry = setTimeout(() => this.connect(), this.wait * (1 + Math.random() / 2));
      this.wait = Math.min(this.wait * 2, LONGEST_WAIT);
    };
  }
}
